import { at } from "../../../core/data.ts";
import type { State } from "../rules/state.ts";

/** The two players go by their raincoats. */
export const SEAT_NAMES = ["Yellow", "Blue"] as const;

const ENDINGS = {
  playing: undefined,
  hit: "Bump!",
  won: "Everyone is across!",
  time: "Time is up!",
};

export function verdict({ phase, pedestrians: [first, second] }: State): string | undefined {
  if (!first || !second || phase === "playing") return ENDINGS[phase];
  const scores = `${Math.max(first.score, second.score)}–${Math.min(first.score, second.score)}`;
  if (first.score === second.score) return `A draw, ${scores}!`;
  return `${at(SEAT_NAMES, first.score > second.score ? 0 : 1)} wins, ${scores}!`;
}
