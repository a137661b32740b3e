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

/**
 * Routes that never look at a predator: an angle off the way home for a time, and then straight in.
 * A line keeps its first heading. A curve keeps its angle to home.
 */
export function blindRoutes(
  angles: readonly number[],
  times: readonly number[],
): { name: string; bot: Bot<Chase> }[] {
  const route = (shape: string, radians: number, seconds: number): Bot<Chase> =>
    runner(() => {
      let first: number | undefined;
      return (state) => {
        first ??= wayHome(state);
        if (state.roundTicks >= seconds * TICKS_PER_SECOND) return wayHome(state);
        return (shape === "line" ? first : wayHome(state)) + radians;
      };
    }, 0.2);
  return ["line", "curve"].flatMap((shape) =>
    angles.flatMap((radians) =>
      times.map((seconds) => ({
        name: `a ${shape} ${radians} rad off for ${seconds} s`,
        bot: route(shape, radians, seconds),
      })),
    ),
  );
}
