import type { Point } from "../../../core/geometry.ts";
import { InputError } from "../../../core/input-error.ts";
import { UNIT_STEPS, WAYS, type Way } from "../../../core/ways.ts";
import type { Options } from "./options.ts";
import { sweptFootprint } from "./paint.ts";
import { type Patch, patchesUnder } from "./patch.ts";
import { type Wall, wallInTheWay } from "./walls.ts";

export interface Route {
  /** The last of them meets the front wall. */
  readonly ways: readonly Way[];
  readonly distance: number;
  readonly splashes: number;
}

interface Corridor {
  readonly options: Options;
  readonly walls: readonly Wall[];
  readonly patches: readonly Patch[];
}

/** A tile, and how the search came to it. */
interface Stop extends Point {
  readonly distance: number;
  readonly splashes: number;
  readonly came: { readonly way: Way; readonly from: Stop } | null;
}

/**
 * The Classic route that loses the fewest points, by A* search. Cost is counted in units moved, a
 * patch being worth as many as lose the same points, so the least cost is the best score.
 */
export function bestRoute(corridor: Corridor, start: Point = { x: 0, y: 0 }): Route {
  const { options, walls } = corridor;
  const unitsPerSplash = options.paintCost * options.unitsPerPoint;
  // Costs are whole numbers, so the queue is one list for each amount wasted: all but going ahead.
  const queue: Stop[][] = [[{ x: start.x, y: start.y, distance: 0, splashes: 0, came: null }]];
  const settled = new Set<number>();
  const tile = ({ x, y }: Point): number => y * 32 + x;

  for (const stops of queue) {
    for (const stop of stops ?? []) {
      if (settled.has(tile(stop))) continue;
      settled.add(tile(stop));
      for (const way of WAYS) {
        const move = UNIT_STEPS[way];
        const wall = wallInTheWay(walls, options.radius, stop, move);
        if (wall?.side === "front") return routeTo(stop);
        if (wall || settled.has(tile({ x: stop.x + move.x, y: stop.y + move.y }))) continue;
        const next = after(corridor, stop, way);
        const waste = next.distance + unitsPerSplash * next.splashes - (next.y - start.y);
        queue[waste] ??= [];
        queue[waste].push(next);
      }
    }
  }
  throw new InputError("This corridor has no way to its front wall.");
}

function after({ options, patches }: Corridor, from: Stop, way: Way): Stop {
  const to = { x: from.x + UNIT_STEPS[way].x, y: from.y + UNIT_STEPS[way].y };
  const crossed = patchesUnder(patches, sweptFootprint(options, from, to)).length;
  const alreadyIn = crossed && patchesUnder(patches, sweptFootprint(options, from, from)).length;
  const splashes = from.splashes + crossed - alreadyIn;
  return { x: to.x, y: to.y, distance: from.distance + 1, splashes, came: { way, from } };
}

function routeTo(end: Stop): Route {
  const ways: Way[] = ["up"];
  for (let { came } = end; came; came = came.from.came) ways.push(came.way);
  return { ways: ways.reverse(), distance: end.distance, splashes: end.splashes };
}
