import type { Mind } from "../../../../core/bot.ts";
import { chance, pick, type Random, wholeNumber } from "../../../../core/random.ts";
import { WAYS, type Way } from "../../../../core/ways.ts";
import { tap } from "../commands.ts";
import { isStill } from "../moves.ts";
import { bestRoute } from "../route.ts";
import type { Kart } from "../state.ts";
import type { World } from "../world.ts";

/** A child looks this many rows ahead, and takes this many ticks over a press. */
const SIGHT = 4;
const QUICKEST = 16;
const SLOWEST = 34;
/** How often a child presses once too often before a turn, and how often the wrong key. */
const OVERSHOOT = 0.22;
const SLIP = 0.03;

/** Taps out the best route, with no tick between one move and the next. */
export function expertMover(world: World): Mind<Kart> {
  const { ways } = world.route ?? bestRoute(world);
  return { decide: (state) => (isStill(state) ? tap(ways[state.distance]) : []) };
}

export function noviceMover(world: World, random: Random): Mind<Kart> {
  let wait = 0;
  let last: Way = "up";
  return {
    decide(state) {
      if (wait-- > 0 || !isStill(state)) return [];
      wait = wholeNumber(random, QUICKEST, SLOWEST);
      const seen = world.patches.filter(({ y, length }) => y - length / 2 < state.kart.y + SIGHT);
      const [wanted = "up"] = bestRoute({ ...world, patches: seen }, state.kart).ways;
      if (chance(random, SLIP)) last = pick(random, WAYS);
      else if (!chance(random, OVERSHOOT)) last = wanted;
      return tap(last);
    },
  };
}
