import type { Point } from "../../../core/geometry.ts";
import { clamp, hypot } from "../../../core/maths.ts";
import type { Obstacle } from "./options.ts";

/** The floor that something stands on: all within `rounding` of a rectangle. */
export interface Solid extends Point {
  readonly halfWidth: number;
  readonly halfLength: number;
  readonly rounding: number;
}

/** How far a point is from a surface, and the way straight out from it. */
export interface Gap {
  readonly distance: number;
  readonly normal: Point;
}

const LADDER_RAIL = 0.07;
const FURNITURE_ROUNDING = 0.2;

/** A ladder stands on two sides, and a kart fits between them. */
export function solidsOf({ kind, x, y, width, length }: Obstacle): Solid[] {
  if (kind === "bucket") return [rounded(x, y, width, width, width / 2)];
  if (kind === "furniture") return [rounded(x, y, width, length, FURNITURE_ROUNDING)];
  return [-1, 1].map((side) =>
    rounded(x + side * (width / 2 - LADDER_RAIL), y, 2 * LADDER_RAIL, length, LADDER_RAIL),
  );
}

function rounded(x: number, y: number, width: number, length: number, rounding: number): Solid {
  const halfWidth = Math.max(0, width / 2 - rounding);
  return { x, y, halfWidth, halfLength: Math.max(0, length / 2 - rounding), rounding };
}

export function gapTo(solid: Solid, point: Point): Gap {
  const dx = point.x - clamp(point.x, solid.x - solid.halfWidth, solid.x + solid.halfWidth);
  const dy = point.y - clamp(point.y, solid.y - solid.halfLength, solid.y + solid.halfLength);
  const apart = hypot(dx, dy);
  const normal = apart > 0 ? { x: dx / apart, y: dy / apart } : { x: 0, y: -1 };
  return { distance: apart - solid.rounding, normal };
}
