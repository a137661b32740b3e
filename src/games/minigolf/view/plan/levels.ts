import { at } from "../../../../core/data.ts";
import { mix } from "../../../../core/maths.ts";
import type { Tile } from "../../rules/course.ts";
import { around, heightOn, middle, planeOf, type Spot, turn } from "../../rules/file/polygon.ts";
import { boundsOf } from "./shape.ts";

const MAX_LEVELS = 8;
/** Rounded neighbours overlap by a sliver. A smaller area than this is no bridge. */
const LEAST_OVERLAP = 0.002;
/** These bound the work on a heap of tiles in one place. */
const MAX_RIVALS = 200;
const MAX_COMPARISONS = 50_000;

export type Crossing = readonly [over: Tile, under: Tile];

interface Stacking {
  /** Each tile is on a later level than every tile that it crosses over. */
  readonly levels: readonly (readonly Tile[])[];
  readonly crossings: readonly Crossing[];
}

export function stackingOf(tiles: readonly Tile[]): Stacking {
  const crossings = crossingsIn(tiles);
  const levelOf = new Map<Tile, number>();
  for (let pass = 1; pass < MAX_LEVELS; pass++) {
    for (const [over, under] of crossings) {
      const least = Math.min((levelOf.get(under) ?? 0) + 1, MAX_LEVELS - 1);
      levelOf.set(over, Math.max(levelOf.get(over) ?? 0, least));
    }
  }
  const levels = Array.from({ length: MAX_LEVELS }, (_, level) =>
    tiles.filter((tile) => (levelOf.get(tile) ?? 0) === level),
  );
  return {
    levels: levels.filter((level) => level.length > 0),
    crossings,
  };
}

/** Sweeps from left to right, so that a tile meets only those in its own column. */
function crossingsIn(tiles: readonly Tile[]): Crossing[] {
  const boxes = tiles
    .map((tile) => ({ tile, ...boundsOf(tile.corners, -0.002) }))
    .sort((a, b) => a.left - b.left);
  const crossings: Crossing[] = [];
  let comparisons = 0;
  for (const [index, a] of boxes.entries()) {
    let met = 0;
    for (let other = index + 1; other < Math.min(boxes.length, index + MAX_RIVALS); other++) {
      const b = at(boxes, other);
      if (b.left >= a.right || met > 2 * MAX_LEVELS) break;
      if (b.top >= a.bottom || a.top >= b.bottom || a.tile.id === b.tile.id) continue;
      if (++comparisons > MAX_COMPARISONS) return crossings;
      const rise = riseOver(a.tile, b.tile);
      if (Math.abs(rise) < 0.01) continue;
      crossings.push(rise > 0 ? [a.tile, b.tile] : [b.tile, a.tile]);
      met++;
    }
  }
  return crossings;
}

/** How far `a` is above `b` where they overlap, or 0 if they do not. */
function riseOver(a: Tile, b: Tile): number {
  const shared = overlap(a.corners, b.corners);
  if (areaOf(shared) < LEAST_OVERLAP) return 0;
  const centre = middle(shared.map((spot) => ({ ...spot, y: 0 })));
  return heightOn(planeOf(a.corners), centre) - heightOn(planeOf(b.corners), centre);
}

export function areaOf(ring: readonly Spot[]): number {
  const fan = ring.map((spot, index) => turn(at(ring, 0), spot, around(ring, index + 1)));
  return fan.reduce((sum, twice) => sum + twice / 2, 0);
}

/** The part of an outline that is inside a convex, counter-clockwise window. */
export function overlap(outline: readonly Spot[], window: readonly Spot[]): readonly Spot[] {
  return window.reduce(
    (rest, from, edge) => clipped(rest, (spot) => turn(from, around(window, edge + 1), spot)),
    outline,
  );
}

/** Sutherland–Hodgman: the part of an outline where the linear function `depth` is positive. */
export function clipped(outline: readonly Spot[], depth: (spot: Spot) => number): Spot[] {
  return outline.flatMap((from, index) => {
    const to = around(outline, index + 1);
    const [here, there] = [depth(from), depth(to)];
    const share = here / (here - there);
    const crossing = { x: mix(from.x, to.x, share), z: mix(from.z, to.z, share) };
    return [...(here >= 0 ? [from] : []), ...(here * there < 0 ? [crossing] : [])];
  });
}
