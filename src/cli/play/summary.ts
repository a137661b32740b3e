import { at } from "../../core/data.ts";
import type { Game } from "../../core/game.ts";
import type { Run } from "../../core/run.ts";

export type Result = Pick<Run, "score" | "finished">;

/** A table of each bot's scores over the same seeds. */
export function summary(
  results: ReadonlyMap<string, readonly Result[]>,
  better: Game["better"],
): string {
  const width = Math.max(...[...results.keys()].map((name) => name.length));
  const row = (name: string, cells: readonly unknown[]): string =>
    name.padEnd(width) + cells.map((cell) => String(cell).padStart(10)).join("");
  const rows = [...results].map(([name, all]) => {
    const sorted = all
      .map(({ score }) => score)
      .sort((a, b) => (better === "higher" ? a - b : b - a));
    const last = sorted.length - 1;
    const mean = sorted.reduce((sum, score) => sum + score) / sorted.length;
    const median = (at(sorted, Math.floor(last / 2)) + at(sorted, Math.ceil(last / 2))) / 2;
    return row(name, [
      mean.toFixed(1),
      median,
      at(sorted, 0),
      at(sorted, last),
      all.filter(({ finished }) => finished).length,
    ]);
  });
  return [row("bot", ["mean", "median", "worst", "best", "finished"]), ...rows].join("\n");
}
