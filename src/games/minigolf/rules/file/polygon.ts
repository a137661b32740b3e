import { at } from "../../../../core/data.ts";
import { distanceToSegment, type Point3 } from "../../../../core/geometry.ts";
import { hypot } from "../../../../core/maths.ts";

/** A place seen from above. */
export interface Spot {
  readonly x: number;
  readonly z: number;
}

/**
 * Rounding to three decimals moves a point by up to 0.0009, and a point from an edge or a plane
 * by twice that. A flaw smaller than this is not the author's.
 */
export const ROUNDING = 0.003;

/** The item at `index`, counting on round the ring in either direction. */
export function around<T>(ring: readonly T[], index: number): T {
  return at(ring, (index + ring.length) % ring.length);
}

export function apart(a: Spot, b: Spot): number {
  return hypot(a.x - b.x, a.z - b.z);
}

export function apart3(a: Point3, b: Point3): number {
  return hypot(apart(a, b), a.y - b.y);
}

/** Twice the area of the triangle: positive if it runs counter-clockwise from above. */
export function turn(a: Spot, b: Spot, c: Spot): number {
  return (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
}

export function distanceToEdge(spot: Spot, a: Spot, b: Spot): number {
  return distanceToSegment({ x: spot.x, y: spot.z }, { x: a.x, y: a.z }, { x: b.x, y: b.z });
}

/** Whether the spot is inside the outline or within `margin` of it, in either winding. */
export function covers(outline: readonly Spot[], spot: Spot, margin = 0): boolean {
  let inside = false;
  for (const [index, a] of outline.entries()) {
    const b = around(outline, index + 1);
    if (distanceToEdge(spot, a, b) <= margin) return true;
    // A ray from an inside spot crosses the outline an odd number of times.
    if (a.z > spot.z !== b.z > spot.z && turn(a, b, spot) > 0 === b.z > a.z) inside = !inside;
  }
  return inside;
}

export function middle(corners: readonly Point3[]): Point3 {
  const mean = (axis: keyof Point3): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  return { x: mean("x"), y: mean("y"), z: mean("z") };
}

/** Newell's normal: as long as twice the area, and upward if the corners run counter-clockwise. */
export function normalOf(corners: readonly Point3[]): Point3 {
  const normal = { x: 0, y: 0, z: 0 };
  for (const [index, a] of corners.entries()) {
    const b = around(corners, index + 1);
    normal.x += (a.y - b.y) * (a.z + b.z);
    normal.y += (a.z - b.z) * (a.x + b.x);
    normal.z += (a.x - b.x) * (a.y + b.y);
  }
  return normal;
}

/** The plane that fits some corners best. */
export interface Plane {
  readonly through: Point3;
  /** The rise for each unit along x and z. */
  readonly slope: Spot;
}

export function planeOf(corners: readonly Point3[]): Plane {
  const { x, y, z } = normalOf(corners);
  return { through: middle(corners), slope: y === 0 ? { x: 0, z: 0 } : { x: -x / y, z: -z / y } };
}

export function heightOn({ through, slope }: Plane, { x, z }: Spot): number {
  return through.y + slope.x * (x - through.x) + slope.z * (z - through.z);
}

export function distanceToPlane(plane: Plane, point: Point3): number {
  const steepness = hypot(plane.slope.x, plane.slope.z);
  return Math.abs(point.y - heightOn(plane, point)) / hypot(1, steepness);
}

/** Whether two of the outline's edges pass through each other, seen from above. */
export function crossesItself(outline: readonly Spot[]): boolean {
  const parts = (a: Spot, b: Spot, c: Spot, d: Spot): boolean => {
    const [first, second] = [turn(a, b, c), turn(a, b, d)];
    return first * second < 0 && Math.min(Math.abs(first), Math.abs(second)) > 1e-9;
  };
  for (const [index, a] of outline.entries()) {
    const b = around(outline, index + 1);
    for (let other = index + 2; other < outline.length; other++) {
      const [c, d] = [at(outline, other), around(outline, other + 1)];
      if (parts(a, b, c, d) && parts(c, d, a, b)) return true;
    }
  }
  return false;
}
