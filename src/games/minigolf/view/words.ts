import type { Player } from "../../../core/run.ts";
import { formatChange } from "../../../stage/format.ts";

/** The computer players, weakest first, by their bots' names. */
export const ROBOTS: Readonly<Record<string, string>> = {
  novice: "Rookie",
  amateur: "Steady",
  expert: "Ace",
};

export function nameOf({ name, bot }: Pick<Player, "name" | "bot">, seat: number): string {
  return name?.trim() || (bot === undefined ? `Player ${seat + 1}` : (ROBOTS[bot] ?? "Computer"));
}

export function formatAgainstPar(score: number): string {
  return score === 0 ? "Par" : formatChange(score);
}

const UNDER_PAR = ["Par!", "Birdie!", "Eagle!", "Albatross!"];
const OVER_PAR = ["Bogey", "Double bogey"];

/** What golfers call a hole played in so many strokes. */
export function cheerFor(strokes: number, par: number): string {
  if (strokes === 1) return "Hole in one!";
  if (strokes <= par) return UNDER_PAR[par - strokes] ?? "Amazing!";
  return OVER_PAR[strokes - par - 1] ?? `In ${strokes}`;
}
