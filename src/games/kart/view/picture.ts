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
