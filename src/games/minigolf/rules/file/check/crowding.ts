import type { Point3 } from "../../../../../core/geometry.ts";
import { BALL_RADIUS, type Obstacle, type Tile } from "../../course.ts";
import { MAX_SIDES_NEAR_TILES } from "../limits.ts";
import { apart, middle } from "../polygon.ts";

/** The index of the obstacle that takes a hole past `MAX_SIDES_NEAR_TILES`, or -1. */
export function firstTooMany(tiles: readonly Tile[], obstacles: readonly Obstacle[]): number {
  if (obstacles.length === 0) return -1;
  const floors = tiles.map(({ id, corners }) => ({ id, ...circleRound(corners) }));
  let sides = 0;
  return obstacles.findIndex((obstacle) => {
    const named = new Set(obstacle.tiles);
    return obstacle.outlines.some((outline) => {
      const { centre, radius } = circleRound(outline);
      const near = floors.filter(
        (floor) => named.has(floor.id) || apart(floor.centre, centre) <= floor.radius + radius,
      );
      sides += near.length * outline.length;
      return sides > MAX_SIDES_NEAR_TILES;
    });
  });
}

/** Holds every place from which the ball could touch the polygon. */
function circleRound(corners: readonly Point3[]): { centre: Point3; radius: number } {
  const centre = middle(corners);
  const radius = Math.max(...corners.map((corner) => apart(corner, centre)));
  return { centre, radius: radius + BALL_RADIUS };
}
