import type { Bot } from "../../../core/bot.ts";
import { TICKS_PER_SECOND } from "../../../core/game.ts";
import { createRandom } from "../../../core/random.ts";
import { Run } from "../../../core/run.ts";
import { runner, wayHome } from "./bots.ts";
import chase from "./index.ts";
import type { Chase } from "./state.ts";

/** A round has no time limit, so one that lasts this long is counted as not won. */
const MOST_TICKS = 120 * TICKS_PER_SECOND;

/** The share of Classic rounds that a bot wins on a level: the first round of seeds 1 to `rounds`. */
export function winRate(bot: Bot<Chase>, level: number, rounds: number): number {
  let wins = 0;
  for (let seed = 1; seed <= rounds; seed++) {
    const run = new Run(chase, { seed, options: { firstLevel: level } });
    const mind = bot.sit(run.world, 0, createRandom(seed, 1));
    do run.step(mind.decide(run.state));
    while (run.state.phase === "chasing" && run.tick < MOST_TICKS);
    wins += run.state.roundsWon;
  }
  return wins / rounds;
}

/** Routes that never look at a predator: a fixed angle off the way home, and then straight in. */
export const blindRoutes = [0.4, 0.8, 1.2, 1.6, 2.2, 3.1].flatMap((radians) =>
  [1, 2, 3, 5].map((seconds) => ({
    name: `${radians} rad for ${seconds} s`,
    bot: runner(
      () => (state) =>
        wayHome(state) + (state.roundTicks < seconds * TICKS_PER_SECOND ? radians : 0),
      0.2,
    ),
  })),
);
