import { clamp, hypot } from "./maths.ts";

export interface Point {
  x: number;
  y: number;
}

/** y is up. */
export interface Point3 extends Point {
  z: number;
}

export function distance(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}

/** The distance from `point` to the nearest point of the segment from `a` to `b`. */
export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  const along = (point.x - a.x) * dx + (point.y - a.y) * dy;
  const share = squared === 0 ? 0 : clamp(along / squared, 0, 1);
  return hypot(a.x + dx * share - point.x, a.y + dy * share - point.y);
}
