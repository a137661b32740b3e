import { at } from "../../../../core/data.ts";
import { BALL_RADIUS, CUP_RADIUS, type Hole, type Lie, type Obstacle } from "../course.ts";
import { bareFloor, type Floor } from "./floor.ts";
import { floorUnder } from "./place.ts";
import { distanceTo, pointAlong, type Segment, type Span, segment, spanNear } from "./segment.ts";
import { TUNING, type Tuning } from "./tuning.ts";
import { sweepRadius, TOWER_RADIUS } from "./windmill.ts";

/** A hole made ready to roll on. */
export interface Green extends Layout {
  readonly hole: Hole;
  readonly tuning: Tuning;
}

export interface Layout {
  readonly floors: readonly Floor[];
  /** The floors that each of the file's tiles became. */
  readonly pieces: ReadonlyMap<number, readonly Floor[]>;
}

/** What is this near a seam is known to the floor beyond it. */
const MARGIN = 1.1 * BALL_RADIUS;

const layouts = new WeakMap<Hole, Layout>();

/** Cheap to call again: a hole is laid out only once. */
export function greenOf(hole: Hole, tuning: Tuning = TUNING): Green {
  const layout = layouts.get(hole) ?? layOut(hole);
  layouts.set(hole, layout);
  return { floors: layout.floors, pieces: layout.pieces, hole, tuning };
}

/**
 * Tells each floor what a ball on it could touch, so that rolling never searches the hole. Things
 * spread only through links, which is what keeps a bridge's walls off the floor below.
 */
function layOut(hole: Hole): Layout {
  const floors = hole.tiles.map(bareFloor);
  const pieces = new Map<number, Floor[]>(floors.map(({ id }) => [id, []]));
  for (const floor of floors) pieces.get(floor.id)?.push(floor);
  const layout = { floors, pieces };
  const around = (lie: Lie, radius: number): Set<Floor> =>
    spread(floors, [floorUnder(layout, lie)], (seam) => distanceTo(seam, lie) <= radius);

  for (const floor of floors) {
    for (const { line, across } of floor.edges) if (across === null) addWall(floors, floor, line);
  }
  for (const obstacle of hole.obstacles) addObstacle(layout, obstacle);
  hole.bumpers.forEach(({ at: lie, radius }, bumper) => {
    const post = { x: lie.x, z: lie.z, reach: radius + BALL_RADIUS, bumper };
    for (const floor of around(lie, radius + MARGIN)) floor.posts.push(post);
  });
  for (const windmill of hole.windmills) {
    const { x, z } = windmill.at;
    for (const floor of around(windmill.at, sweepRadius(windmill))) {
      floor.windmills.push(windmill);
      floor.posts.push({ x, z, reach: TOWER_RADIUS + BALL_RADIUS, bumper: null });
    }
  }
  for (const floor of around(hole.cup, CUP_RADIUS)) floor.hasCup = true;
  for (const floor of floors) addWallEnds(floor);
  return layout;
}

/** The floors that can be reached from `start` over the seams that pass a test. */
function spread(
  floors: readonly Floor[],
  start: readonly Floor[],
  passes: (seam: Segment) => boolean,
): Set<Floor> {
  const reached = new Set(start);
  for (const floor of reached) {
    for (const { line, across } of floor.edges) {
      if (across !== null && passes(line)) reached.add(at(floors, across));
    }
  }
  return reached;
}

/**
 * Only the part of a wall that is near a seam is carried over it. The foot of a ramp's wall thus
 * reaches the floor beside it, and its high end does not.
 */
function addWall(floors: readonly Floor[], home: Floor, wall: Segment): void {
  const spans = new Map<Floor, Span>([[home, [0, wall.length]]]);
  const queue = [...spans];
  for (const [floor, span] of queue) {
    for (const { line, across } of floor.edges) {
      const near = across === null ? null : spanNear(wall, span, line, MARGIN);
      if (across === null || !near) continue;
      const beyond = at(floors, across);
      const known = spans.get(beyond);
      if (known && known[0] <= near[0] && known[1] >= near[1]) continue;
      spans.set(beyond, known ? [Math.min(known[0], near[0]), Math.max(known[1], near[1])] : near);
      queue.push([beyond, near]);
    }
  }
  for (const [floor, [from, to]] of spans) {
    floor.walls.push({ ...wall, ...pointAlong(wall, from), length: to - from });
  }
}

function addObstacle({ floors, pieces }: Layout, { outlines, tiles }: Obstacle): void {
  // An outline may wind either way, so each side is a wall both ways round.
  const sides = outlines.flatMap((corners) =>
    corners.flatMap((from, corner) => {
      const to = at(corners, (corner + 1) % corners.length);
      return [segment(from, to), segment(to, from)];
    }),
  );
  const start = tiles.flatMap((id) => pieces.get(id) ?? []);
  const touches = (seam: Segment): boolean =>
    sides.some((side) => spanNear(side, [0, side.length], seam, MARGIN));
  for (const floor of spread(floors, start, touches)) {
    for (const side of sides) floor.walls.push(side);
  }
}

function addWallEnds({ walls, posts }: Floor): void {
  const seen = new Set<string>();
  for (const wall of walls) {
    for (const { x, z } of [wall, pointAlong(wall, wall.length)]) {
      const key = `${Math.round(x * 1e9)} ${Math.round(z * 1e9)}`;
      if (!seen.has(key)) posts.push({ x, z, reach: BALL_RADIUS, bumper: null });
      seen.add(key);
    }
  }
}
