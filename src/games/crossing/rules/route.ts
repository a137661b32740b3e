import type { Point } from "../../../core/geometry.ts";
import type { Way } from "../../../core/ways.ts";
import { landing } from "./pedestrian.ts";
import { type Lane, laneAt, type State } from "./state.ts";
import type { World } from "./world.ts";

/** A search looks at the traffic once in this many ticks. */
export const BEAT_TICKS = 5;
/** Of two routes that are as quick, the one that goes up soonest is found first. */
const BEST_FIRST: readonly Way[] = ["up", "left", "right", "down"];

export interface Search {
  /** Whether a pedestrian can be in a lane's column `x` between two times, in ticks from now. */
  isClear(lane: Lane, x: number, from: number, until: number): boolean;
  /** The least time from one press to the next. */
  readonly strideBeats: number;
  readonly mostBeats: number;
  /** It ends on the next verge, or after this many rows. */
  readonly mostRows: number;
}

/** A press, `tick` ticks from now. */
interface Stride {
  readonly tick: number;
  readonly way: Way;
}

/** A way to be somewhere: the last press on it, and the way to where that was made. */
interface Visit {
  readonly place: Point;
  readonly hops: number;
  readonly last?: Stride;
  readonly before?: Visit;
}

function stridesTo({ last, before }: Visit): Stride[] {
  return last && before ? [...stridesTo(before), last] : [];
}

/** The soonest way forward: a breadth-first search over place and time. */
export function findRoute(
  world: World,
  state: State,
  start: Point,
  { isClear, strideBeats, mostBeats, mostRows }: Search,
): readonly Stride[] | undefined {
  const isSafe = ({ x, y }: Point, tick: number, ticks: number): boolean => {
    const lane = laneAt(state, y);
    return !lane || isClear(lane, x, tick, tick + ticks);
  };
  const lowest = laneAt(state, start.y) ? start.y - 1 : start.y;
  // For each beat, the places where the pedestrian can be standing, ready to hop.
  const beats: Map<number, Visit>[] = [];
  const reach = (beat: number, visit: Visit): void => {
    const visits = beats[beat] ?? new Map<number, Visit>();
    const key = visit.place.y * (2 * world.lastColumn + 1) + visit.place.x;
    beats[beat] = visits;
    // Of two ways to one place and time, the one with fewer hops is the calmer.
    if (visit.hops < (visits.get(key)?.hops ?? mostBeats)) visits.set(key, visit);
  };

  reach(0, { place: start, hops: 0 });
  for (let beat = 0; beat <= mostBeats; beat++) {
    const tick = beat * BEAT_TICKS;
    for (const visit of beats[beat]?.values() ?? []) {
      const { place, hops } = visit;
      const gained = place.y - start.y;
      if (gained >= mostRows || (gained > 0 && !laneAt(state, place.y))) return stridesTo(visit);
      if (isSafe(place, tick, BEAT_TICKS)) reach(beat + 1, visit);
      if (beat > 0 && !isSafe(place, tick, world.hopTicks)) continue;
      for (const way of BEST_FIRST) {
        const to = landing(world, state, place, way);
        if (to && to.y >= lowest && isSafe(to, tick, strideBeats * BEAT_TICKS)) {
          reach(beat + strideBeats, {
            place: to,
            hops: hops + 1,
            last: { tick, way },
            before: visit,
          });
        }
      }
    }
  }
  return undefined;
}
