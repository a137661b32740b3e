import { at } from "../../core/data.ts";
import type { Run } from "../../core/run.ts";
import type { Card } from "../../stage/view.ts";

/** The seats that people had. The first of them is the current profile's. */
export function peopleIn(run: Run): number[] {
  return [...run.players.keys()].filter((seat) => at(run.players, seat).bot === undefined);
}

export function formatScore(card: Card, score: number): string {
  return (card.formatScore ?? String)(score);
}
