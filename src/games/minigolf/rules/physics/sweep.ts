import { BALL_RADIUS } from "../course.ts";
import type { Spot } from "../file/polygon.ts";
import type { Edge, Floor, Post } from "./floor.ts";
import { along, frontOf, inFront, type Segment } from "./segment.ts";

// Swept tests: how far a ball can go from a point in a straight line before it meets something.
// Distances are multiples of `heading`, so a heading on a slope measures them along the slope.

/** What a ball meets, and after how far. A normal points back at the ball. */
export interface Hit {
  readonly kind: "wall" | "seam" | "cup" | "lip" | "sweep";
  readonly distance: number;
  readonly normal: Spot;
  /** The floor beyond a seam, or the bumper that a wall is. */
  readonly index: number | null;
}

const NEVER = Number.POSITIVE_INFINITY;
/** A ball that closes on a thing more slowly than this, for each unit rolled, passes along it. */
export const PARALLEL = 1e-9;
const ROUNDING = 1e-9;

/** The first wall, post or seam in the ball's way. A floor is closed, so there always is one. */
export function sweep(floor: Floor, from: Spot, heading: Spot): Hit {
  let hit = exit(floor, from, heading);
  for (const wall of floor.walls) {
    const distance = distanceToWall(wall, from, heading);
    if (distance <= hit.distance) {
      hit = { kind: "wall", distance, normal: frontOf(wall), index: null };
    }
  }
  for (const post of floor.posts) {
    const distance = distanceToCircle(post, post.reach, from, heading);
    if (distance <= hit.distance) hit = postHit(post, from, heading, distance);
  }
  return hit;
}

/**
 * Where the ball's centre would leave the floor. Edges may be in line with one another, and the
 * ball may be a rounding error outside a corner, so this takes the edge that it misses by least.
 */
export function exit({ edges }: Floor, from: Spot, heading: Spot): Hit {
  let best: Edge | undefined;
  let bestMiss = NEVER;
  let bestDistance = NEVER;
  for (const edge of edges) {
    const { line } = edge;
    const closing = heading.z * line.dx - heading.x * line.dz;
    if (closing <= PARALLEL) continue;
    const gap = inFront(line, from);
    const distance = Math.max(0, gap) / closing;
    const crossing = along(line, from) + distance * (heading.x * line.dx + heading.z * line.dz);
    const miss = Math.max(ROUNDING, -gap, -crossing, crossing - line.length);
    if (miss < bestMiss || (miss === bestMiss && distance < bestDistance)) {
      best = edge;
      bestMiss = miss;
      bestDistance = distance;
    }
  }
  if (!best) return { kind: "wall", distance: 0, normal: facing(heading), index: null };
  const kind = best.across === null ? "wall" : "seam";
  return { kind, distance: bestDistance, normal: frontOf(best.line), index: best.across };
}

function distanceToWall(wall: Segment, from: Spot, heading: Spot): number {
  const closing = heading.z * wall.dx - heading.x * wall.dz;
  if (closing <= PARALLEL) return NEVER;
  const gap = inFront(wall, from);
  if (gap < -ROUNDING) return NEVER;
  const distance = Math.max(0, gap - BALL_RADIUS) / closing;
  const touch = along(wall, from) + distance * (heading.x * wall.dx + heading.z * wall.dz);
  return touch >= 0 && touch <= wall.length ? distance : NEVER;
}

/** The smaller root of |from + distance·heading − centre| = radius, or 0 from inside. */
export function distanceToCircle(centre: Spot, radius: number, from: Spot, heading: Spot): number {
  const x = centre.x - from.x;
  const z = centre.z - from.z;
  const closing = x * heading.x + z * heading.z;
  if (closing <= PARALLEL * radius) return NEVER;
  const squared = heading.x * heading.x + heading.z * heading.z;
  const discriminant = closing * closing - squared * (x * x + z * z - radius * radius);
  return discriminant < 0 ? NEVER : Math.max(0, (closing - Math.sqrt(discriminant)) / squared);
}

function postHit(post: Post, from: Spot, heading: Spot, distance: number): Hit {
  const x = from.x + heading.x * distance - post.x;
  const z = from.z + heading.z * distance - post.z;
  const size = Math.sqrt(x * x + z * z);
  return { kind: "wall", distance, normal: { x: x / size, z: z / size }, index: post.bumper };
}

/** The normal of something that is met head on. */
export function facing(heading: Spot): Spot {
  return { x: -heading.x, z: -heading.z };
}
