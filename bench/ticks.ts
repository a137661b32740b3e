// Ticks a second on one core, with no view: npm run bench ticks
import { playOut } from "../src/core/bot.ts";
import type { Parts } from "../src/core/game.ts";
import { TICKS_PER_SECOND } from "../src/core/game.ts";
import { Run, type Sent } from "../src/core/run.ts";
import { gameIds, loadGame } from "../src/games/index.ts";
import { cpuSeconds } from "./support/clock.ts";

const SECONDS_TO_MEASURE = 1.5;

console.log("The expert's Classic game on seed 1, played again and again through Run.step.\n");
for (const id of gameIds as readonly string[]) {
  const run = new Run(await loadGame(id));
  const start = run.snapshot();
  await playOut(run, "expert", 300 * TICKS_PER_SECOND);
  const commands = Array.from({ length: run.tick }, (): Sent<Parts>[] => []);
  for (const { tick, ...command } of run.commands()) commands[tick]?.push(command);

  const rate = (seconds: number): number => {
    const began = cpuSeconds();
    let ticks = 0;
    for (; cpuSeconds() - began < seconds; ticks += commands.length) {
      run.restore(start);
      for (const sent of commands) run.step(sent);
    }
    return ticks / (cpuSeconds() - began);
  };
  rate(SECONDS_TO_MEASURE / 3);
  console.log(
    `${id.padEnd(10)}${(rate(SECONDS_TO_MEASURE) / 1e6).toFixed(2).padStart(6)} million ticks a second`,
  );
}
