import { at } from "../../../../core/data.ts";
import { BALL_RADIUS, CUP_RADIUS, type Hole, type Lie, type Obstacle } from "../course.ts";
import { apart, around } from "../file/polygon.ts";
import { bareFloor, type Floor, heightAt } from "./floor.ts";
import { floorUnder, nearestOn } from "./place.ts";
import {
  distanceTo,
  partOf,
  pointAlong,
  type Segment,
  type Span,
  segment,
  spanNear,
} from "./segment.ts";
import { sweepRadius, TOWER_RADIUS } from "./windmill.ts";

export interface Layout {
  readonly floors: readonly Floor[];
  /** The floors that each of the file's tiles became. */
  readonly pieces: ReadonlyMap<number, readonly Floor[]>;
}

/** What is this near a seam is known to the floor beyond it. */
const MARGIN = 1.1 * BALL_RADIUS;
/** Floors nearer in height than this are on one level. A tunnel has twice as much headroom. */
const ONE_LEVEL = 0.1;

/**
 * Tells each floor what a ball on it could touch, so that rolling never searches the hole. Things
 * spread only through links, which is what keeps a bridge's walls off the floor below.
 */
export function layOut(hole: Hole): Layout {
  const floors = hole.tiles.map(bareFloor);
  const pieces = new Map<number, Floor[]>(floors.map(({ id }) => [id, []]));
  for (const floor of floors) pieces.get(floor.id)?.push(floor);
  const layout = { floors, pieces };

  for (const floor of floors) {
    for (const { line, across } of floor.edges) if (across === null) addWall(floors, floor, line);
  }
  for (const obstacle of hole.obstacles) addObstacle(layout, obstacle);
  hole.bumpers.forEach(({ at: lie, radius }, bumper) => {
    const post = { x: lie.x, z: lie.z, reach: radius + BALL_RADIUS, bumper };
    for (const floor of floorsUnder(layout, lie, radius + MARGIN)) floor.posts.push(post);
  });
  for (const windmill of hole.windmills) {
    const { x, z } = windmill.at;
    for (const floor of floorsUnder(layout, windmill.at, sweepRadius(windmill))) {
      floor.windmills.push(windmill);
      floor.posts.push({ x, z, reach: TOWER_RADIUS + BALL_RADIUS, bumper: null });
    }
  }
  for (const floor of linkedWithin(layout, hole.cup, CUP_RADIUS)) floor.hasCup = true;
  for (const floor of floors) addWallEnds(floor);
  return layout;
}

function linkedWithin(layout: Layout, lie: Lie, radius: number): Set<Floor> {
  const reached = new Set([floorUnder(layout, lie)]);
  for (const { edges } of reached) {
    for (const { line, across } of edges) {
      if (across !== null && distanceTo(line, lie) <= radius)
        reached.add(at(layout.floors, across));
    }
  }
  return reached;
}

/** A round thing may also overhang a wall, into another lane on its own level. */
function floorsUnder(layout: Layout, lie: Lie, radius: number): Set<Floor> {
  const floors = linkedWithin(layout, lie, radius);
  for (const floor of layout.floors) {
    if (apart(floor.centre, lie) > floor.radius + radius) continue;
    const nearest = nearestOn(floor, lie);
    const drop = Math.abs(heightAt(floor, nearest) - lie.y);
    if (apart(nearest, lie) <= radius && drop < ONE_LEVEL) floors.add(floor);
  }
  return floors;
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
  for (const [floor, span] of spans) {
    floor.walls.push(partOf(wall, span));
  }
}

/** An obstacle stands on the tiles that it names, and on any that it overhangs from them. */
function addObstacle({ floors, pieces }: Layout, { outlines, tiles }: Obstacle): void {
  // An outline may wind either way, so each side is a wall both ways round.
  const sides = outlines.flatMap((corners) =>
    corners.flatMap((from, corner) => {
      const to = around(corners, corner + 1);
      return [segment(from, to), segment(to, from)];
    }),
  );
  const reached = new Set(tiles.flatMap((id) => pieces.get(id) ?? []));
  for (const { centre, radius, edges, walls } of reached) {
    const near = sides.filter((side) => distanceTo(side, centre) <= radius + MARGIN);
    walls.push(...near);
    for (const { line, across } of edges) {
      if (across === null || reached.has(at(floors, across))) continue;
      const overhangs = near.some((side) => spanNear(side, [0, side.length], line, MARGIN));
      if (overhangs) reached.add(at(floors, across));
    }
  }
}

function addWallEnds({ centre, radius, walls, posts }: Floor): void {
  const seen = new Set<string>();
  for (const wall of walls) {
    for (const end of [wall, pointAlong(wall, wall.length)]) {
      if (apart(end, centre) > radius + MARGIN) continue;
      const key = `${Math.round(end.x * 1e9)} ${Math.round(end.z * 1e9)}`;
      if (!seen.has(key)) posts.push({ x: end.x, z: end.z, reach: BALL_RADIUS, bumper: null });
      seen.add(key);
    }
  }
}
