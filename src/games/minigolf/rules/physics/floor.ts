import type { Surface, Tile, Windmill } from "../course.ts";
import { apart, around, middle, normalOf, type Spot } from "../file/polygon.ts";
import { type Segment, segment } from "./segment.ts";
import { combined, dot, magnitude, unit, type Vector } from "./vector.ts";

/** A tile as the physics needs it: its plane, and all that a ball on it could touch. */
export interface Floor {
  readonly index: number;
  /** The id that the file gives the tile. */
  readonly id: number;
  readonly surface: Surface;
  readonly centre: Vector;
  /** No part of it is further than this from its centre, in plan. */
  readonly radius: number;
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
export interface Post extends Spot {
  /** How near the ball's centre can come to the post's. */
  readonly reach: number;
  /** Its index among the hole's bumpers, if it is one. */
  readonly bumper: number | null;
}

const UP: Vector = { x: 0, y: 1, z: 0 };

/** A floor with nothing on it yet. */
export function bareFloor({ id, surface, corners, across }: Tile, index: number): Floor {
  // A level floor is kept exact, so that a ball on it has the very height that the file gives.
  const { y } = around(corners, 0);
  const level = corners.every((corner) => corner.y === y);
  const centre = { ...middle(corners), ...(level && { y }) };
  const normal = level ? UP : unit(normalOf(corners));
  const downhill = combined(-1, UP, normal.y, normal);
  return {
    index,
    id,
    surface,
    centre,
    radius: Math.max(...corners.map((corner) => apart(corner, centre))),
    normal,
    downhill,
    steepness: magnitude(downhill),
    edges: corners.map((from, corner) => ({
      line: segment(from, around(corners, corner + 1)),
      across: across[corner] ?? null,
    })),
    walls: [],
    posts: [],
    windmills: [],
    hasCup: false,
  };
}

export function heightAt({ centre, normal }: Floor, { x, z }: Spot): number {
  return centre.y - (normal.x * (x - centre.x) + normal.z * (z - centre.z)) / normal.y;
}

/** The unit vector on the floor that points this way when seen from above. */
export function headingOn({ normal }: Floor, { x, z }: Spot): Vector {
  return unit({ x, y: -(normal.x * x + normal.z * z) / normal.y, z });
}

/** The unit vector on the floor that is square to an upright face with this normal. */
export function normalOn({ normal }: Floor, { x, z }: Spot): Vector {
  const face = { x, y: 0, z };
  return unit(combined(1, face, -dot(face, normal), normal));
}
