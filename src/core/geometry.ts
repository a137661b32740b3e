import { clamp, hypot, mix } from "./maths.ts";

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

/** `from` at share 0, `to` at share 1. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** `from`, moved by `amount` times `way`. */
export function along(from: Point, way: Point, amount = 1): Point {
  return { x: from.x + way.x * amount, y: from.y + way.y * amount };
}

/** The distance from `point` to the nearest point of the segment from `a` to `b`. */
export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const squared = dx * dx + dy * dy;
  const projected = (point.x - a.x) * dx + (point.y - a.y) * dy;
  const share = squared === 0 ? 0 : clamp(projected / squared, 0, 1);
  return hypot(a.x + dx * share - point.x, a.y + dy * share - point.y);
}
