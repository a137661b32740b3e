import type { Bot, Bots } from "../../../core/bot.ts";
import { SECONDS_PER_TICK } from "../../../core/game.ts";
import { clamp } from "../../../core/maths.ts";
import { bell } from "../../../core/random.ts";
import { FIELD } from "./options.ts";
import { type Bombs, isEvil } from "./state.ts";

/** Drops a bomb now and then where the first evil thing is heading. */
function bomber(ticksBetweenBombs: number, aimError: number): Bot<Bombs> {
  return {
    sit: (options, _seat, random) => ({
      decide(state) {
        const target = state.things.find((thing) => isEvil(thing) && thing.hitAt === null);
        if (!target || state.time % ticksBetweenBombs !== 0) return [];
        const seconds = (target.level + 0.5) * options.ticksPerLevel * SECONDS_PER_TICK;
        const lead = (place: number, speed: number): number =>
          Math.round(clamp(place + speed * seconds + bell(random, aimError), 0, FIELD));
        return [{ type: "drop", x: lead(target.x, target.vx), y: lead(target.y, target.vy) }];
      },
    }),
  };
}

export const bots: Bots<Bombs> = {
  idle: { sit: () => ({ decide: () => [] }) },
  novice: bomber(120, 60),
  expert: bomber(180, 10),
};
