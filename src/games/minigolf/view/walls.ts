import type { Point3 } from "../../../core/geometry.ts";
import { mix } from "../../../core/maths.ts";
import type { Tile } from "../rules/course.ts";
import { around } from "../rules/file/polygon.ts";
import { type Segment, segment } from "../rules/physics/segment.ts";

/** An edge of a tile with nothing beyond it. Every picture of a hole draws these. */
export interface Wall {
  readonly tile: Tile;
  readonly from: Point3;
  readonly to: Point3;
  readonly line: Segment;
}

export function wallsOf(tiles: readonly Tile[]): Wall[] {
  return tiles.flatMap((tile) =>
    tile.corners.flatMap((from, edge) => {
      const to = around(tile.corners, edge + 1);
      return tile.across[edge] === null ? [{ tile, from, to, line: segment(from, to) }] : [];
    }),
  );
}

/** `from` at share 0, `to` at share 1. */
export function between(from: Point3, to: Point3, share: number): Point3 {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), z: mix(from.z, to.z, share) };
}
