import type { Point3 } from "../../../../core/geometry.ts";
import type { Tile } from "../../rules/course.ts";
import { covers, heightOn, planeOf } from "../../rules/file/polygon.ts";
import { boundsOf, posed } from "../plan/shape.ts";

const SPACING = 0.32;
/** Just clear of the floor. */
const LIFT = 0.002;
// biome-ignore format: a figure reads best on one line
const CHEVRON = [[0.03, 0], [-0.012, -0.04], [-0.028, -0.04], [0.012, 0], [-0.028, 0.04], [-0.012, 0.04]] as const;

/** Marks that point downhill. They stand on one grid for the whole hole, however it is tiled. */
export function chevronsOn({ corners }: Tile, scale: number): Point3[][] {
  const plane = planeOf(corners);
  const downhill = Math.atan2(-plane.slope.z, -plane.slope.x);
  const { left, top, right, bottom } = boundsOf(corners);
  const step = SPACING * scale;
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
