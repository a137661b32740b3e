import type { Point3 } from "../../../../core/geometry.ts";
import type { Tile } from "../../rules/course.ts";
import { covers, heightOn, planeOf } from "../../rules/file/polygon.ts";
import { boundsOf, posed } from "../plan/shape.ts";

const SPACING = 0.32;
const MOST_CHEVRONS = 4000;
/** A slope that rises less than this for each unit is left bare. */
const GENTLEST = 0.04;
/** Just clear of the floor. */
const LIFT = 0.002;
// biome-ignore format: a figure reads best on one line
const CHEVRON = [[0.03, 0], [-0.012, -0.04], [-0.028, -0.04], [0.012, 0], [-0.028, 0.04], [-0.012, 0.04]] as const;

/** Wider on a vast hole, which would otherwise have millions. */
export function chevronSpacing(tiles: readonly Tile[]): number {
  const boxes = tiles.map(({ corners }) => boundsOf(corners));
  const area = boxes.reduce((sum, box) => sum + (box.right - box.left) * (box.bottom - box.top), 0);
  return Math.max(SPACING, Math.sqrt(area / MOST_CHEVRONS));
}

/** Marks that point downhill. They stand on one grid for the whole hole, however it is tiled. */
export function chevronsOn({ corners }: Tile, step: number): Point3[][] {
  const plane = planeOf(corners);
  if (Math.hypot(plane.slope.x, plane.slope.z) < GENTLEST) return [];
  const downhill = Math.atan2(-plane.slope.z, -plane.slope.x);
  const { left, top, right, bottom } = boundsOf(corners);

  const first = (from: number): number => (Math.ceil(from / step - 0.01) + 0.01) * step;
  const chevrons: Point3[][] = [];
  for (let x = first(left); x < right; x += step) {
    for (let z = first(top); z < bottom; z += step) {
      if (!covers(corners, { x, z })) continue;
      const outline = posed(CHEVRON, { x, z }, downhill);
      chevrons.push(outline.map((spot) => ({ ...spot, y: heightOn(plane, spot) + LIFT })));
    }
  }
  return chevrons;
}
