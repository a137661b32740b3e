import type { Game } from "../../core/game.ts";
import type { Run } from "../../core/run.ts";
import { loadGame } from "../../games/index.ts";
import { Session } from "../../stage/session.ts";
import type { Card, View } from "../../stage/view.ts";
import { loadCard } from "../views.ts";

/** A game's rules, card and view: all that it takes to put it on. */
export interface Billing {
  readonly game: Game;
  readonly card: Card;
  readonly view: View;
}

export async function loadBilling(id: string): Promise<Billing> {
  const viewed = loadCard(id).then(async (card) => ({ card, view: (await card.view()).default }));
  const [game, looks] = await Promise.all([loadGame(id), viewed]);
  return { game, ...looks };
}

/** A live session, which loads the bots only if one has a seat. */
export async function liveSession({ game, view }: Billing, run: Run): Promise<Session> {
  const needsBots = run.players.some(({ bot }) => bot !== undefined);
  return new Session(run, needsBots ? await (view.bots ?? game.bots)() : undefined);
}
