import type { Point } from "../../../core/geometry.ts";
import type { Spot } from "../../../stage/inspector/insight.ts";
import type { Stance } from "./rider.ts";
import type { Tracks } from "./tracks.ts";

/** All that changes from one picture of a corridor to the next. */
export interface Moment {
  readonly kart: Stance;
  readonly ghost: Stance | undefined;
  readonly tracks: Tracks;
  /** From 1 down to 0. */
  readonly wetness: number;
}

/** The place in space, where y is up, of a point of the rules' floor. */
export function spotAt({ x, y }: Point, height = 0): Required<Spot> {
  return { x, y: height, z: -y };
}

/** A ghost fades as it nears the kart, so that it never hides it. */
export function ghostOpacity(kart: Point, ghost: Point): number {
  return Math.min(0.55, 0.12 + 0.3 * Math.hypot(kart.x - ghost.x, kart.y - ghost.y));
}
