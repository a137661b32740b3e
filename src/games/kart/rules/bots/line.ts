import { at } from "../../../../core/data.ts";
import { distanceToSegment, type Point } from "../../../../core/geometry.ts";
import { clamp, mix } from "../../../../core/maths.ts";
import { gapTo } from "../obstacles.ts";
import { type Patch, patchesUnder } from "../patch.ts";
import type { World } from "../world.ts";

/** A racing line: its x at each whole y from the start. */
export type Line = readonly number[];

/** The line is planned on a grid this fine, and may cross so many columns in a row. */
const COLUMN = 0.1;
const STEEPEST = 9;
const SHARPEST = 3;
const SLOPES = 2 * STEEPEST + 1;
/** What a row costs: for each column of slope and of bend squared, and for each unit too close. */
const COSTS = { slope: 0.04, bend: 1, paint: 60, solid: 600 };

/** A way to a point of the grid, kept only if it is the cheapest that arrives with its slope. */
interface Trail {
  readonly column: number;
  readonly slope: number;
  readonly cost: number;
  readonly before: Trail | null;
}

/**
 * The smoothest line that keeps `room` between the kart's centre and everything else, by dynamic
 * programming: row by row, the cheapest way to each column at each slope.
 */
export function racingLine(world: World, room: number): Line {
  const { width, length, radius } = world.options;
  const edge = Math.floor((width / 2 - radius) / COLUMN);
  let trails: Trail[] = [{ column: 0, slope: 0, cost: 0, before: null }];
  for (let y = 1; y <= length; y++) {
    const risks = Array.from({ length: 2 * edge + 1 }, (_, index) =>
      risk(world, { x: (index - edge) * COLUMN, y }, room),
    );
    trails = extended(trails, risks, edge);
  }
  const line: number[] = [];
  const cheapest = trails.reduce((best, trail) => (trail.cost < best.cost ? trail : best));
  for (let trail: Trail | null = cheapest; trail; trail = trail.before) {
    line.push(trail.column * COLUMN);
  }
  return line.reverse();
}

function extended(trails: readonly Trail[], risks: readonly number[], edge: number): Trail[] {
  const best = new Array<Trail | undefined>(risks.length * SLOPES);
  for (const before of trails) {
    for (let bend = -SHARPEST; bend <= SHARPEST; bend++) {
      const slope = before.slope + bend;
      const column = before.column + slope;
      if (Math.abs(slope) > STEEPEST || Math.abs(column) > edge) continue;
      const effort = COSTS.slope * slope * slope + COSTS.bend * bend * bend;
      const cost = before.cost + effort + at(risks, column + edge);
      const slot = (column + edge) * SLOPES + slope + STEEPEST;
      if (cost < (best[slot]?.cost ?? Infinity)) best[slot] = { column, slope, cost, before };
    }
  }
  return best.filter((trail) => trail !== undefined);
}

function risk({ options, solids, patches }: World, point: Point, room: number): number {
  const nearestSolid = solids.reduce(
    (least, solid) => Math.min(least, gapTo(solid, point).distance),
    options.width / 2 - Math.abs(point.x),
  );
  const square = { ...point, forward: { x: 0, y: 1 }, halfWidth: room, halfLength: room };
  const nearestPaint = Math.min(
    room,
    ...patchesUnder(patches, square).map((index) => distanceToPaint(at(patches, index), point)),
  );
  return COSTS.solid * Math.max(0, room - nearestSolid) + COSTS.paint * (room - nearestPaint);
}

function distanceToPaint(patch: Patch, point: Point): number {
  const speck = { ...point, forward: { x: 0, y: 1 }, halfWidth: 0, halfLength: 0 };
  if (patchesUnder([patch], speck).length > 0) return 0;
  const { outline } = patch;
  return outline.reduce(
    (least, corner, index) =>
      Math.min(least, distanceToSegment(point, corner, at(outline, (index + 1) % outline.length))),
    Infinity,
  );
}

/** The line's x at any y. It runs straight on beyond its ends. */
export function lineAt(line: Line, y: number): number {
  const within = clamp(y, 0, line.length - 1);
  const row = Math.min(Math.floor(within), line.length - 2);
  return mix(at(line, row), at(line, row + 1), within - row);
}
