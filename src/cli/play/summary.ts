import { at } from "../../core/data.ts";
import type { Game } from "../../core/game.ts";

/** A table of each bot's scores over the same seeds. */
export function summary(
  scores: ReadonlyMap<string, readonly number[]>,
  better: Game["better"],
): string {
  const width = Math.max(...[...scores.keys()].map((name) => name.length));
  const row = (name: string, cells: readonly unknown[]): string =>
    name.padEnd(width) + cells.map((cell) => String(cell).padStart(10)).join("");
  const rows = [...scores].map(([name, all]) => {
    const sorted = all.toSorted((a, b) => (better === "higher" ? a - b : b - a));
    const last = sorted.length - 1;
    const mean = sorted.reduce((sum, score) => sum + score) / sorted.length;
    const median = (at(sorted, Math.floor(last / 2)) + at(sorted, Math.ceil(last / 2))) / 2;
    return row(name, [mean.toFixed(1), median, at(sorted, 0), at(sorted, last)]);
  });
  return [row("bot", ["mean", "median", "worst", "best"]), ...rows].join("\n");
}
