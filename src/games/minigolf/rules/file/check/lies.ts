import { BALL_RADIUS, type Lie, type Tile } from "../../course.ts";
import { coordinates, figure, type Report } from "../diagnostics.ts";
import { covers, distanceToPlane, middle, planeOf, ROUNDING } from "../polygon.ts";
import { clearOfWalls, elbowRoom, type Footing, footingOn } from "./footing.ts";

/** Something that a file stands on a tile. */
export interface Placed {
  /** "tee", "bumper" and so on. */
  readonly noun: string;
  readonly part: object;
  readonly lie: Lie;
}

/** A height typed to two decimals is within this of the slope that it was meant for. */
const ON_PLANE = 0.006;

/** Stands a thing on the floor under it, whatever tile and height the file gave. */
export function stand(tiles: readonly Tile[], placed: Placed, report: Report): Footing | undefined {
  const { noun, part, lie } = placed;
  const named = tiles.filter(({ id }) => id === lie.tile);
  const tile = under(named, lie)[0] ?? otherTile(tiles, named, placed, report);
  if (!tile) return undefined;
  const footing = footingOn(tile, lie);
  if (!isLevelWith(tile, lie)) {
    const message = `The ${noun} is off the plane of tile ${tile.id}, and was set down on it. Write ${figure(footing.lie.y)} for its y, not ${figure(lie.y)}.`;
    report("warning", { part, value: 2, spot: lie }, message);
  }
  return footing;
}

/** Stands a tee or a cup where there is room for the ball. */
export function standClear(
  tiles: readonly Tile[],
  placed: Placed,
  report: Report,
): Footing | undefined {
  const footing = stand(tiles, placed, report);
  if (!footing) return undefined;
  const subject = { part: placed.part, value: 1, spot: placed.lie };
  const clear = clearOfWalls(tiles, footing);
  if (!clear) {
    const message = `There is no room for the ball at the ${placed.noun}. Move it to where the floor is over ${2 * BALL_RADIUS} wide.`;
    report("error", subject, message);
  } else if (elbowRoom(tiles, footing) < BALL_RADIUS - ROUNDING) {
    const message = `The ${placed.noun} is nearer a wall than the ball's radius of ${BALL_RADIUS}, and was moved clear. Put it at ${coordinates(clear.lie)}, or further in.`;
    report("warning", subject, message);
  }
  return clear;
}

/** The tiles that a spot is over, or failing that, those that it is a rounding error away from. */
function under(tiles: readonly Tile[], lie: Lie): Tile[] {
  const near = tiles.filter(({ corners }) => covers(corners, lie, ROUNDING));
  const exactly = near.filter(({ corners }) => covers(corners, lie, 1e-9));
  return exactly.length > 0 ? exactly : near;
}

function isLevelWith(tile: Tile, lie: Lie): boolean {
  return distanceToPlane(planeOf(tile.corners), lie) <= ON_PLANE;
}

function otherTile(
  tiles: readonly Tile[],
  named: readonly Tile[],
  { noun, part, lie }: Placed,
  report: Report,
): Tile | undefined {
  const subject = { part, value: 0, spot: lie };
  const found = under(tiles, lie);
  const [first] = found;
  if (!first) {
    const home = named[0] ?? tiles[0];
    const hint = home ? `, say to ${coordinates(middle(home.corners))} on tile ${home.id}` : "";
    const message = `The ${noun} at ${coordinates(lie)} is over no tile. Move it onto the floor${hint}.`;
    report("error", subject, message);
    return undefined;
  }
  // On a seam, any of the tiles will do. Under a bridge, only the height can tell which is meant.
  const oneLevel = found.every((tile) => isLevelWith(tile, footingOn(first, lie).lie));
  const tile = oneLevel ? first : found.find((one) => isLevelWith(one, lie));
  const claim = `The ${noun} names tile ${lie.tile}, but is over`;
  if (tile) {
    report("warning", subject, `${claim} tile ${tile.id}, where it now stands. Write ${tile.id}.`);
  } else {
    const ids = found.slice(0, 4).map(({ id }) => id);
    report("error", subject, `${claim} tiles ${ids.join(" and ")}. Name the one that it is on.`);
  }
  return tile;
}
