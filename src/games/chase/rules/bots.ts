import type { Bot, Bots } from "../../../core/bot.ts";
import { distance, type Point } from "../../../core/geometry.ts";
import { atan2, cos, sin, TURN } from "../../../core/maths.ts";
import { uniform } from "../../../core/random.ts";
import { type Command, carryOn, steering } from "./commands.ts";
import type { Cast, Model } from "./model.ts";
import { advance, type Motion, solve } from "./motion.ts";
import type { Options } from "./options.ts";
import type { Chase, State } from "./state.ts";
import { nearestToHome, nearestToPrey } from "./sweep.ts";

// Both players start after 0.3 s, and choose a heading five times a second.
const REACTION_TICKS = 18;
const TICKS_PER_CHOICE = 12;

const NOTHING: readonly Command[] = [];

/** Chooses a heading, in radians. */
type Pilot = (state: State) => number;

/** A bot that runs flat out where its pilot says, give or take `shake` radians. */
export function runner(pilotFor: (options: Options) => Pilot, shake: number): Bot<Chase> {
  return {
    sit(options, _seat, random) {
      const pilot = pilotFor(options);
      return {
        decide(state) {
          const onward = carryOn(state);
          if (onward) return onward;
          const since = state.roundTicks - REACTION_TICKS;
          if (since < 0 || since % TICKS_PER_CHOICE !== 0) return NOTHING;
          return steering(towards(pilot(state) + uniform(random, -shake, shake)), state.stick);
        },
      };
    },
  };
}

function towards(heading: number): Point {
  return { x: cos(heading), y: sin(heading) };
}

export function wayHome({ cast: { prey, home } }: State): number {
  return atan2(home.y - prey.y, home.x - prey.x);
}

const HEADINGS = 16;
/** It looks 1.2 s ahead. */
const GLANCES = 6;
const SECONDS_PER_GLANCE = 0.2;
/** It would sooner pass a predator with this much to spare, and pays for less in distance. */
const ELBOW_ROOM = 1;
const COST_OF_CROWDING = 12;

/** Tries each heading in its head, and takes the one that gets safely nearest to home. */
function lookingAhead({ homeRadius }: Options): Pilot {
  let known: { model: Model; glance: Motion } | undefined;
  return (state) => {
    const { model, cast } = state;
    if (known?.model !== model) known = { model, glance: solve(model, SECONDS_PER_GLANCE) };
    const straight = wayHome(state);
    let best = { heading: straight, cost: Number.POSITIVE_INFINITY };
    for (let turn = 0; turn < HEADINGS; turn++) {
      const heading = straight + (turn * TURN) / HEADINGS;
      const cost = costOf(cast, towards(heading), known.glance, model.reach, homeRadius);
      if (cost < best.cost) best = { heading, cost };
    }
    return best.heading;
  };
}

function costOf(now: Cast, stick: Point, glance: Motion, reach: number, radius: number): number {
  let cast = now;
  let crowding = 0;
  for (let glances = 0; glances < GLANCES; glances++) {
    const next = advance(cast, stick, glance);
    const gap = Math.min(nearestToPrey(cast, next, "hunter"), nearestToPrey(cast, next, "guard"));
    crowding = Math.max(crowding, reach + ELBOW_ROOM - gap);
    if (nearestToHome(cast, next) < radius) return COST_OF_CROWDING * crowding + glances - GLANCES;
    cast = next;
  }
  return COST_OF_CROWDING * crowding + distance(cast.prey, cast.home);
}

export const bots = {
  idle: { sit: () => ({ decide: (state) => carryOn(state) ?? NOTHING }) },
  novice: runner(() => wayHome, 0.2),
  expert: runner(lookingAhead, 0.1),
} satisfies Bots<Chase>;
