import { BALL_RADIUS, type Hole, type Obstacle, type Tile } from "../course.ts";
import type { Report } from "./diagnostics.ts";
import type { HoleDraft } from "./draft.ts";
import { type Footing, nearby, reachable } from "./floor.ts";
import { stand, standClear } from "./lies.ts";
import { MAX_BUMPERS, MAX_OBJECTS, MAX_TILES, MAX_WINDMILLS } from "./limits.ts";
import { linkOutlines } from "./links.ts";
import { checkObject } from "./obstacle.ts";
import { type Outline, outlineOf } from "./outline.ts";
import type { Unread } from "./parse-hole.ts";
import { tilesOf } from "./pieces.ts";
import { apart, covers, middle } from "./polygon.ts";

/** As much of a hole as could be made from a draft. With no error reported, that is all of it. */
export type Layout = Pick<Hole, "tiles" | "obstacles" | "bumpers" | "windmills"> &
  Partial<Pick<Hole, "tee" | "cup">>;

/** The circle that a bumper or a windmill takes up. */
interface Post {
  readonly noun: string;
  readonly footing: Footing;
  readonly radius: number;
}

const LIMITS = [
  ["tiles", MAX_TILES],
  ["objects", MAX_OBJECTS],
  ["bumpers", MAX_BUMPERS],
  ["windmills", MAX_WINDMILLS],
] as const;

/** Checks a hole's draft, and mends what can be mended. One fault is not reported as several. */
export function checkHole(draft: HoleDraft, report: Report, unread: Unread = new Set()): Layout {
  if (!withinLimits(draft, report)) return { tiles: [], obstacles: [], bumpers: [], windmills: [] };
  const { tiles, faulty, linked } = checkFloor(draft, report, unread);
  const ids = new Set(draft.tiles.map(({ id }) => id));
  const obstacles = draft.objects.map((object) =>
    checkObject(object, (id) => ids.has(id) || faulty.has(id), report),
  );
  const posts: Post[] = [];
  const standing = <T extends Pick<Hole["bumpers"][0], "at">>(
    noun: string,
    part: T,
    radius: number,
  ): Hole["tee"][] => {
    const footing = !faulty.has(part.at.tile) && stand(tiles, { noun, part, lie: part.at }, report);
    if (footing) posts.push({ noun, footing, radius });
    return footing ? [footing.lie] : [];
  };
  const bumpers = draft.bumpers.flatMap((part) =>
    standing("bumper", part, part.radius).map((at) => ({ at, radius: part.radius })),
  );
  const windmills = draft.windmills.flatMap((part) => {
    const { armLength, arms, turns } = part;
    return standing("windmill", part, armLength).map((at) => ({ at, armLength, arms, turns }));
  });
  const [tee, cup] = (["tee", "cup"] as const).map((noun) => {
    const lie = draft[noun];
    if (!lie && !unread.has(noun)) {
      report("error", { part: draft }, `There is no ${noun}. Add a line: ${noun} TILE x y z.`);
    }
    if (!lie || faulty.has(lie.tile) || tiles.length === 0) return undefined;
    const footing = standClear(tiles, { noun, part: lie, lie }, report);
    const hazard = footing && hazardAt(footing, tiles, obstacles, posts);
    if (hazard)
      report("error", { part: lie, spot: lie }, `The ${noun} is ${hazard}. Move it clear.`);
    return footing;
  });
  const block = linked && tee && cup && blockBetween(tiles, tee.tile, cup.tile);
  if (block) report("error", { part: draft.cup ?? draft, spot: cup.lie }, block);
  return { tiles, tee: tee?.lie, cup: cup?.lie, obstacles, bumpers, windmills };
}

function withinLimits(draft: HoleDraft, report: Report): boolean {
  return LIMITS.every(([kind, most]) => {
    const part = draft[kind][most];
    const message = `Expected at most ${most} ${kind} in a hole, but found ${draft[kind].length}. Use fewer.`;
    if (part) report("error", { part }, message);
    return !part;
  });
}

/** `faulty` are the ids of tiles with errors. `linked` is whether the floor has none at all. */
function checkFloor(
  draft: HoleDraft,
  reportAny: Report,
  unread: Unread,
): { tiles: Tile[]; faulty: Unread; linked: boolean } {
  let linked = !unread.has("tile");
  const report: Report = (severity, subject, message) => {
    linked &&= severity !== "error";
    reportAny(severity, subject, message);
  };
  if (linked && draft.tiles.length === 0) {
    report("error", { part: draft }, "There is no floor. Add a tile.");
  }
  const outlines = new Map<number, Outline>();
  const faulty = new Set(unread);
  const seen = new Set<number>();
  for (const tile of draft.tiles) {
    const subject = { part: tile, value: 0, spot: middle(tile.corners) };
    const outline = outlineOf(tile, report);
    if (seen.has(tile.id)) {
      const message = `The tile id ${tile.id} is repeated. Give this tile an id of its own, or put each hole between begin_hole and end_hole.`;
      report("error", subject, message);
    } else if (tile.id === 0) {
      report("warning", subject, "As a neighbour, 0 means a wall. Number the tiles from 1.");
    }
    if (outline && !seen.has(tile.id)) outlines.set(tile.id, outline);
    else faulty.add(tile.id);
    seen.add(tile.id);
  }
  linkOutlines(outlines, (id) => faulty.has(id), report);
  return { tiles: tilesOf(outlines.values(), report), faulty, linked };
}

/** What would keep a ball from resting here. */
function hazardAt(
  footing: Footing,
  tiles: readonly Tile[],
  obstacles: readonly Obstacle[],
  posts: readonly Post[],
): string | undefined {
  const { lie, tile } = footing;
  if (tile.surface === "water") return "in water";
  const post = posts.find(
    (one) =>
      apart(one.footing.lie, lie) < one.radius + BALL_RADIUS &&
      nearby(tiles, one.footing, one.radius + BALL_RADIUS).has(tile),
  );
  if (post) return post.noun === "bumper" ? "in a bumper" : "in a windmill's sweep";
  const ids = new Set([...nearby(tiles, footing, BALL_RADIUS)].map(({ id }) => id));
  const blocked = obstacles.some(
    (obstacle) =>
      obstacle.tiles.some((id) => ids.has(id)) &&
      obstacle.outlines.some((outline) => covers(outline, lie, BALL_RADIUS - 1e-9)),
  );
  return blocked ? "in an obstacle" : undefined;
}

function blockBetween(tiles: readonly Tile[], tee: Tile, cup: Tile): string | undefined {
  const dry = (tile: Tile): boolean => tile.surface !== "water" || tile === cup;
  if (reachable(tiles, tee, dry).has(cup)) return undefined;
  return reachable(tiles, tee, () => true).has(cup)
    ? "There is no dry way from the tee to the cup. Leave a path round the water."
    : `There is no way from the tee on tile ${tee.id} to the cup on tile ${cup.id}. Make the tiles between them neighbours.`;
}
