import { type Bot, type Bots, IDLE } from "../../../core/bot.ts";
import { at } from "../../../core/data.ts";
import { SECONDS_PER_TICK } from "../../../core/game.ts";
import type { Point } from "../../../core/geometry.ts";
import { bell, uniform } from "../../../core/random.ts";
import type { Way } from "../../../core/ways.ts";
import { HALF_WIDTH, isStanding } from "./pedestrian.ts";
import { BEAT_TICKS, findRoute, type Search } from "./route.ts";
import { type Crossing, laneAt, type State } from "./state.ts";
import { alongRoad, isWarning } from "./traffic.ts";
import type { World } from "./world.ts";

/** What a person brings to the road. */
interface Skill {
  /** A vehicle goes unnoticed for this long after it comes into the field. */
  readonly reactionSeconds: number;
  /** The least time between presses, and the most that one on a verge is put off. */
  readonly strideBeats: number;
  readonly dawdleTicks: number;
  /** The deviation of its guess at when a vehicle will arrive, and the time it allows for that. */
  readonly errorSeconds: number;
  readonly marginSeconds: number;
  /** How many lanes it thinks about at once. */
  readonly mostRows: number;
}

const CHILD: Skill = {
  reactionSeconds: 0.45,
  strideBeats: 4,
  dawdleTicks: 50,
  errorSeconds: 0.25,
  marginSeconds: 0.25,
  mostRows: 2,
};

const GOOD_PLAYER: Skill = {
  reactionSeconds: 0.22,
  strideBeats: 2,
  dawdleTicks: 12,
  errorSeconds: 0.04,
  marginSeconds: 0.12,
  mostRows: 6,
};

const PLANNING_BEATS = 30;

/** The road as a person judges it: what they have noticed keeps its speed, give or take `error`. */
function judge(world: World, skill: Skill, error: number, margin: number): Search {
  const isClear: Search["isClear"] = (lane, x, from, until) =>
    // Near the sides there is no time to see what is coming.
    Math.abs(x) <= Math.ceil(world.lastColumn / 2) &&
    lane.vehicles.every((vehicle) => {
      const { nose, speed } = vehicle;
      const noticed = nose - speed * skill.reactionSeconds > world.apron || isWarning(world, lane);
      const distance = alongRoad(world, lane, x) - nose;
      const arrives = (distance - HALF_WIDTH) / speed + error;
      const leaves = (distance + HALF_WIDTH + vehicle.length) / speed + error;
      return (
        !noticed ||
        arrives - margin > until * SECONDS_PER_TICK ||
        leaves + margin < from * SECONDS_PER_TICK
      );
    });
  return { ...skill, isClear, mostBeats: PLANNING_BEATS };
}

function choose(
  world: World,
  state: State,
  place: Point,
  skill: Skill,
  error: number,
): Way | undefined {
  const careful = judge(world, skill, error, skill.marginSeconds);
  const inLane = laneAt(state, place.y);
  const ahead = laneAt(state, place.y + 1);
  // On a verge it waits for a comfortable gap. In a lane it takes what there is.
  if (!inLane && ahead && !careful.isClear(ahead, place.x, 0, skill.strideBeats * BEAT_TICKS)) {
    return undefined;
  }
  const [first] =
    findRoute(world, state, place, careful) ??
    (inLane && findRoute(world, state, place, judge(world, skill, error, 0))) ??
    [];
  return first?.tick === 0 ? first.way : undefined;
}

function person(skill: Skill): Bot<Crossing> {
  return {
    sit(world, seat, random) {
      let readyAt = uniform(random, 0.5, 1) / SECONDS_PER_TICK;
      let error = 0;

      return {
        decide(state) {
          const walker = at(state.pedestrians, seat);
          if (state.time < readyAt || !isStanding(world, walker)) return [];
          const way = choose(world, state, walker.to, skill, error);
          readyAt = state.time + BEAT_TICKS * (way ? skill.strideBeats : 1);
          if (!way) return [];
          if (way === "up" && !laneAt(state, walker.to.y + 1)) {
            readyAt += uniform(random, 0, skill.dawdleTicks);
          }
          error = bell(random, skill.errorSeconds);
          return [{ type: "hop", way }];
        },
      };
    },
  };
}

export const bots: Bots<Crossing> = {
  idle: IDLE,
  novice: person(CHILD),
  expert: person(GOOD_PLAYER),
};
