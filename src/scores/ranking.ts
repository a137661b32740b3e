import { at } from "../core/data.ts";
import type { Parts } from "../core/game.ts";
import type { Run } from "../core/run.ts";
import { isStandard } from "../core/setup.ts";

export type Obstacle = "unfinished" | "quit" | "practice" | "options" | "assisted";

/** Why a seat does not rank, or undefined if it does. A bot's seat ranks, on tables apart. */
export function whyUnranked<P extends Parts>(run: Run<P>, seat: number): Obstacle | undefined {
  if (!run.finished) return "unfinished";
  if (run.quit && !run.game.quitRanks) return "quit";
  if (run.game.modes[run.setup.mode]?.unranked) return "practice";
  if (!isStandard(run.game, run.setup)) return "options";
  if (at(run.players, seat).assists.size > 0) return "assisted";
  return undefined;
}
