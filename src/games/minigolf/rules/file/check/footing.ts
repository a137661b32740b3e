import { at } from "../../../../../core/data.ts";
import type { Point3 } from "../../../../../core/geometry.ts";
import { cos, sin, TURN } from "../../../../../core/maths.ts";
import { BALL_RADIUS, type Lie, type Tile } from "../../course.ts";
import { around, covers, distanceToEdge, heightOn, planeOf, type Spot } from "../polygon.ts";

/** A lie, with the very piece of its tile that it is on. */
export interface Footing {
  readonly lie: Lie;
  readonly tile: Tile;
}

/** How far a tee or cup may be moved to find room for the ball. */
const MAX_NUDGE = 0.5;
const NUDGE_DIRECTIONS = 32;
/** Bounds the search on a floor of very small tiles. */
const MAX_NEARBY = 256;

export function footingOn(tile: Tile, { x, z }: Spot): Footing {
  const y = rounded(heightOn(planeOf(tile.corners), { x, z }), 1e6);
  return { tile, lie: { tile: tile.id, x, y, z } };
}

/** The tiles that links lead to from `start`, by the edges that `open` allows. */
export function reachable(
  tiles: readonly Tile[],
  start: Tile,
  open: (into: Tile, a: Point3, b: Point3, found: number) => boolean,
): Set<Tile> {
  const found = new Set([start]);
  for (const { corners, across } of found) {
    for (const [edge, index] of across.entries()) {
      if (index === null) continue;
      const into = at(tiles, index);
      if (open(into, at(corners, edge), around(corners, edge + 1), found.size)) found.add(into);
    }
  }
  return found;
}

/** The tiles within `reach` on the same level: a bridge overhead is near only in plan. */
export function nearby(tiles: readonly Tile[], { tile, lie }: Footing, reach: number): Set<Tile> {
  return reachable(
    tiles,
    tile,
    (_into, a, b, found) => found < MAX_NEARBY && distanceToEdge(lie, a, b) <= reach,
  );
}

/** The distance to the nearest wall, if that is under the ball's radius. */
export function elbowRoom(tiles: readonly Tile[], footing: Footing): number {
  let room = BALL_RADIUS;
  for (const { corners, across } of nearby(tiles, footing, BALL_RADIUS)) {
    for (const [edge, corner] of corners.entries()) {
      if (across[edge] !== null) continue;
      room = Math.min(room, distanceToEdge(footing.lie, corner, around(corners, edge + 1)));
    }
  }
  return room;
}

/** The nearest place where the ball touches no wall, found by trying ever wider rings. */
export function clearOfWalls(tiles: readonly Tile[], from: Footing): Footing | undefined {
  const fits = (footing: Footing): boolean => elbowRoom(tiles, footing) >= BALL_RADIUS - 1e-9;
  if (covers(from.tile.corners, from.lie, 1e-9) && fits(from)) return from;
  // Its own tile comes first, so that it does not step through a wall with no thickness.
  for (const candidates of [[from.tile], [...nearby(tiles, from, 2 * BALL_RADIUS)]]) {
    for (let radius = 0.001; radius < MAX_NUDGE; radius *= 1.15) {
      for (let step = 0; step < NUDGE_DIRECTIONS; step++) {
        const angle = (TURN * step) / NUDGE_DIRECTIONS;
        const x = rounded(from.lie.x + radius * cos(angle), 1e4);
        const z = rounded(from.lie.z + radius * sin(angle), 1e4);
        const tile = candidates.find(({ corners }) => covers(corners, { x, z }));
        const footing = tile && footingOn(tile, { x, z });
        if (footing && fits(footing)) return footing;
      }
    }
  }
  return undefined;
}

function rounded(value: number, steps: number): number {
  return Math.round(value * steps) / steps + 0;
}
