import { SECONDS_PER_TICK } from "../core/game.ts";
import type { Run } from "../core/run.ts";

/** Prints what a run came to. */
export function report(run: Run, json: boolean): void {
  const { mode, level, seed } = run.setup;
  const { score, tick: ticks, finished } = run;
  const game = run.game.id;
  const hash = run.hash();
  if (json) {
    console.log(JSON.stringify({ game, mode, level, seed, score, ticks, finished, hash }));
    return;
  }
  const what = [game, mode, level].join(" ").trim();
  const seconds = (ticks * SECONDS_PER_TICK).toFixed(1);
  const end = finished ? "finished" : "still going";
  console.log(`${what}, seed ${seed}: score ${score}, ${end} after ${seconds} s (hash ${hash})`);
}
