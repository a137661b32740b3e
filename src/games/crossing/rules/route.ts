import type { Point } from "../../../core/geometry.ts";
import { landing } from "./pedestrian.ts";
import { type Lane, laneAt, type State, type Way } from "./state.ts";
import type { World } from "./world.ts";

/** A search looks at the traffic once in this many ticks. */
export const BEAT_TICKS = 5;
const WAYS: readonly Way[] = ["up", "left", "right", "down"];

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
export interface Stride {
  readonly tick: number;
  readonly way: Way;
}

interface Visit {
  readonly place: Point;
  readonly route: readonly Stride[];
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
  // For each beat, the places where the pedestrian can be standing, ready to hop.
  const beats: Map<number, Visit>[] = [];
  const reach = (beat: number, place: Point, route: readonly Stride[]): void => {
    const visits = beats[beat] ?? new Map<number, Visit>();
    const key = place.y * (2 * world.lastColumn + 1) + place.x;
    beats[beat] = visits;
    // Of two routes to one place and time, the one with fewer hops is the calmer.
    if (route.length < (visits.get(key)?.route.length ?? mostBeats)) {
      visits.set(key, { place, route });
    }
  };

  reach(0, start, []);
  for (let beat = 0; beat <= mostBeats; beat++) {
    const tick = beat * BEAT_TICKS;
    for (const { place, route } of beats[beat]?.values() ?? []) {
      const gained = place.y - start.y;
      if (gained >= mostRows || (gained > 0 && !laneAt(state, place.y))) return route;
      if (isSafe(place, tick, BEAT_TICKS)) reach(beat + 1, place, route);
      if (beat > 0 && !isSafe(place, tick, world.hopTicks)) continue;
      for (const way of WAYS) {
        const to = landing(world, state, place, way);
        if (to && to.y >= start.y - 1 && isSafe(to, tick, strideBeats * BEAT_TICKS)) {
          reach(beat + strideBeats, to, [...route, { tick, way }]);
        }
      }
    }
  }
  return undefined;
}
