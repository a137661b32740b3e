import { at } from "../../../../core/data.ts";
import type { Surface, Tile, Windmill } from "../course.ts";
import { type Segment, segment } from "./segment.ts";
import { combined, dot, magnitude, type Plan, scaled, unit, type Vector } from "./vector.ts";

/** A tile as the physics needs it: its plane, and all that a ball on it could touch. */
export interface Floor {
  readonly index: number;
  /** The id that the file gives the tile. */
  readonly id: number;
  readonly surface: Surface;
  readonly centre: Vector;
  /** The unit vector straight out of the surface. Its y is the cosine of the slope. */
  readonly normal: Vector;
  /** Down the slope, with the sine of the slope as its length. */
  readonly downhill: Vector;
  readonly steepness: number;
  readonly edges: readonly Edge[];
  readonly walls: Segment[];
  readonly posts: Post[];
  readonly windmills: Windmill[];
  /** Whether any of the cup lies on it. */
  hasCup: boolean;
}

export interface Edge {
  readonly line: Segment;
  /** The index of the floor beyond a seam, or null for a wall. */
  readonly across: number | null;
}

/** Anything round: the end of a wall, a bumper, or a windmill's tower. */
export interface Post extends Plan {
  /** How near the ball's centre can come to the post's. */
  readonly reach: number;
  /** Its index among the hole's bumpers, if it is one. */
  readonly bumper: number | null;
}

const DOWN: Vector = { x: 0, y: -1, z: 0 };

/** A floor with nothing on it yet. */
export function bareFloor({ id, surface, corners, across }: Tile, index: number): Floor {
  const next = (corner: number): Vector => at(corners, (corner + 1) % corners.length);
  const sum = { centre: { x: 0, y: 0, z: 0 }, normal: { x: 0, y: 0, z: 0 } };
  corners.forEach((a, corner) => {
    // Newell's method gives the best plane through corners that rounding has moved.
    const b = next(corner);
    sum.normal.x += (a.y - b.y) * (a.z + b.z);
    sum.normal.y += (a.z - b.z) * (a.x + b.x);
    sum.normal.z += (a.x - b.x) * (a.y + b.y);
    sum.centre = combined(1, sum.centre, 1, combined(1, a, -1, at(corners, 0)));
  });
  const level = sum.normal.x === 0 && sum.normal.z === 0;
  const normal = level ? scaled(DOWN, -1) : unit(sum.normal);
  const downhill = combined(1, DOWN, normal.y, normal);
  return {
    index,
    id,
    surface,
    centre: combined(1, at(corners, 0), 1 / corners.length, sum.centre),
    normal,
    downhill,
    steepness: magnitude(downhill),
    edges: corners.map((from, corner) => ({
      line: segment(from, next(corner)),
      across: across[corner] ?? null,
    })),
    walls: [],
    posts: [],
    windmills: [],
    hasCup: false,
  };
}

export function heightAt({ centre, normal }: Floor, { x, z }: Plan): number {
  return centre.y - (normal.x * (x - centre.x) + normal.z * (z - centre.z)) / normal.y;
}

/** The unit vector on the floor that points this way when seen from above. */
export function headingOn({ normal }: Floor, { x, z }: Plan): Vector {
  return unit({ x, y: -(normal.x * x + normal.z * z) / normal.y, z });
}

/** The unit vector on the floor that is square to an upright face with this normal. */
export function normalOn({ normal }: Floor, { x, z }: Plan): Vector {
  const face = { x, y: 0, z };
  return unit(combined(1, face, -dot(face, normal), normal));
}
