import { Color, Mesh, Vector3 } from "three";
import { clamp } from "../../../../core/maths.ts";
import { faded, palette } from "../../../../stage/palette.ts";
import type { Pen } from "../../../../stage/pen.ts";
import { type Hole, type Lie, SURFACES, type Tile } from "../../rules/course.ts";
import { around, planeOf, type Spot } from "../../rules/file/polygon.ts";
import { TOWER_RADIUS } from "../../rules/physics/windmill.ts";
import { type Crossing, stackingOf } from "../plan/levels.ts";
import { circle, line, polygon } from "../plan/shape.ts";
import { wallsOf } from "../walls.ts";
import { Carving } from "./carving.ts";
import { chevronSpacing, chevronsOn } from "./chevrons.ts";
import { FLAG_HEIGHT } from "./cup.ts";
import { LOOKS, SUN } from "./looks.ts";
import type { Paints } from "./paints.ts";
import { grain } from "./patterns.ts";
import { RAIL_HEIGHT } from "./rails.ts";
import { cast, paintSoftly, shadeMap, silhouette } from "./shade.ts";
import { FLOOR } from "./shaders.ts";
import type { Site } from "./site.ts";
import { TOWER_HEIGHT } from "./windmills.ts";

/** Each level among the bridges has its shadows in one channel. Higher levels share the last. */
const CHANNELS = ["#ff0000", "#00ff00", "#0000ff"];
const GLOOM = new Color(palette.slate);
const HILLTOP = new Color("#d6f07a");

/** One mesh for each kind of surface that the hole has. */
export function buildFloor(site: Site, paints: Paints): Mesh[] {
  const { hole } = site;
  const { levels, crossings } = stackingOf(hole.tiles);
  const levelOf = new Map(
    levels.flatMap((tiles, level) => tiles.map((tile) => [tile, Math.min(level, 2)] as const)),
  );
  const map = shadeMap(site, 0.2, (pen) => {
    CHANNELS.forEach((channel, level) => {
      const tiles = new Set(hole.tiles.filter((tile) => levelOf.get(tile) === level));
      if (tiles.size > 0) paintShadows(pen, hole, tiles, crossings, channel);
    });
  });
  const uniforms = { ...map, pattern: grain(), cup: new Vector3().copy(hole.cup) };
  const colours = { ...palette, ice: "#b9e4f5", felt: LOOKS[hole.setting].felt };

  const spacing = chevronSpacing(hole.tiles);

  return SURFACES.flatMap((surface) => {
    const tiles = hole.tiles.filter((tile) => tile.surface === surface);
    if (tiles.length === 0) return [];
    const carving = new Carving();
    for (const tile of tiles) {
      const { slope } = planeOf(tile.corners);
      const uv = [levelOf.get(tile) ?? 0, Math.hypot(slope.x, slope.z)] as const;
      const paint = new Color(colours[surface]);
      const tint = (y: number): Color =>
        surface === "felt" ? inRelief(paint, site, slope, y) : paint;
      carving.face(
        tile.corners.map((corner) => ({ ...corner, uv, colour: tint(corner.y) })),
        paint,
      );
      for (const chevron of chevronsOn(tile, spacing)) {
        const mark = paint.clone().lerp(surface === "felt" ? HILLTOP : GLOOM, 0.3);
        carving.face(
          chevron.map((corner) => ({ ...corner, uv })),
          mark,
        );
      }
    }
    return new Mesh(carving.geometry(), paints.mix(FLOOR, surface.toUpperCase(), uniforms));
  });
}

/** True light hardly shows a gentle slope. So slopes are shaded more, and high felt is paler. */
function inRelief(felt: Color, { ground, summit }: Site, slope: Spot, y: number): Color {
  const sunward = -(slope.x * SUN.x + slope.z * SUN.z);
  const light = 1 + clamp(1.5 * sunward, -0.2, 0.14) - Math.min(0.12, Math.hypot(slope.x, slope.z));
  const height = (y - ground) / Math.max(0.7, summit - ground);
  return felt
    .clone()
    .multiplyScalar(light)
    .lerp(HILLTOP, 0.13 * height);
}

function paintShadows(
  pen: Pen,
  hole: Hole,
  tiles: ReadonlySet<Tile>,
  crossings: readonly Crossing[],
  channel: string,
): void {
  const paint = (paths: string[], depth: number, blur: number, width?: number): void =>
    paintSoftly(pen, paths.join(""), { colour: faded(channel, depth), blur, width });
  const ids = new Set([...tiles].map(({ id }) => id));
  const here = ({ at }: { at: Lie }): boolean => ids.has(at.tile);
  const streak = (foot: Spot, height: number): string => line([foot, cast(foot, height)]);

  const walls = wallsOf([...tiles]).map(({ from, to }) => [from, to]);
  const obstacles = hole.obstacles.filter((obstacle) => obstacle.tiles.some((id) => ids.has(id)));
  const outlines = obstacles.flatMap((obstacle) => obstacle.outlines.map(polygon));
  const fallen = walls.map((ends) => line(ends.map((end) => cast(end, 0.7 * RAIL_HEIGHT))));
  paint([...walls.map(line), ...outlines], 0.42, 0.09, 0.06);
  paint(fallen, 0.5, 0.016, 0.06);
  paint(
    obstacles.map((obstacle) => silhouette(obstacle)),
    0.6,
    0.03,
  );
  paint(banksOf(hole, tiles), 0.5, 0.025, 0.018);

  const bumpers = hole.bumpers.filter(here);
  const towers = hole.windmills.filter(here).map(({ at }) => streak(at, TOWER_HEIGHT));
  paint(
    bumpers.map(({ at, radius }) => circle(cast(at, 0.04), radius + 0.012)),
    0.8,
    0.03,
  );
  paint(towers, 0.6, 0.03, 2 * TOWER_RADIUS);
  if (here({ at: hole.cup })) paint([streak(hole.cup, FLAG_HEIGHT)], 0.45, 0.012, 0.014);

  const covered = crossings.filter(([, under]) => tiles.has(under));
  pen.save();
  pen.clip(new Path2D(covered.map(([, under]) => polygon(under.corners)).join("")));
  paint(
    covered.map(([over]) => polygon(over.corners.map((spot) => cast(spot, 0.1)))),
    0.8,
    0.12,
  );
  pen.restore();
}

/** The edges where one surface meets another. */
function banksOf(hole: Hole, tiles: ReadonlySet<Tile>): string[] {
  return [...tiles].flatMap(({ corners, across, surface }) =>
    corners.flatMap((from, edge) => {
      const beyond = hole.tiles[across[edge] ?? -1];
      return beyond && beyond.surface !== surface ? line([from, around(corners, edge + 1)]) : [];
    }),
  );
}
