import { BALL_RADIUS, type Hole, type Lie, type Tile } from "../../course.ts";
import { sweepRadius } from "../../physics/windmill.ts";
import { apart, covers } from "../polygon.ts";
import { type Footing, nearby, reachable } from "./footing.ts";

/** What would keep a ball from resting here, if anything. */
export function hazardAt(
  footing: Footing,
  {
    tiles,
    obstacles,
    bumpers,
    windmills,
  }: Pick<Hole, "tiles" | "obstacles" | "bumpers" | "windmills">,
): string | undefined {
  const { lie, tile } = footing;
  const reaches = (id: number, reach: number): boolean =>
    [...nearby(tiles, footing, reach)].some((near) => near.id === id);
  const within = (at: Lie, reach: number): boolean =>
    apart(at, lie) < reach && reaches(at.tile, reach);
  if (tile.surface === "water") return "in water";
  if (bumpers.some(({ at, radius }) => within(at, radius + BALL_RADIUS))) return "in a bumper";
  if (windmills.some((mill) => within(mill.at, sweepRadius(mill)))) return "in a windmill's sweep";
  const blocked = obstacles.some(
    (obstacle) =>
      obstacle.outlines.some((outline) => covers(outline, lie, BALL_RADIUS - 1e-9)) &&
      obstacle.tiles.some((id) => reaches(id, BALL_RADIUS)),
  );
  return blocked ? "in an obstacle" : undefined;
}

/** Why the ball cannot get from the tee's tile to the cup's, if it cannot. */
export function blockBetween(tiles: readonly Tile[], tee: Tile, cup: Tile): string | undefined {
  const dry = (tile: Tile): boolean => tile.surface !== "water" || tile === cup;
  if (reachable(tiles, tee, dry).has(cup)) return undefined;
  return reachable(tiles, tee, () => true).has(cup)
    ? "There is no dry way from the tee to the cup. Leave a path round the water."
    : `There is no way from the tee on tile ${tee.id} to the cup on tile ${cup.id}. Make the tiles between them neighbours.`;
}
