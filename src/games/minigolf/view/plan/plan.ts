import type { Setting } from "../../rules/course.ts";
import type { Layout } from "../../rules/file/check/hole.ts";
import { bridgeShadow, floorShapes, groundShadow } from "./floor.ts";
import { GROUND_COLOURS, groundShapes } from "./ground.ts";
import { stackingOf } from "./levels.ts";
import {
  bumperShapes,
  cupShapes,
  flagShapes,
  obstacleShapes,
  sweepShape,
  teeShapes,
  windmillShapes,
} from "./props.ts";
import { type Bounds, boundsOf, moved, type Shape } from "./shape.ts";
import { grainOf, textureShapes } from "./textures.ts";
import { hiddenWallShape, railShapes, timberShapes, wallPath } from "./walls.ts";

/** A hole seen from above: x runs to the right and z down the page. */
export interface Plan {
  /** Round the hole, its walls and its flag. */
  readonly bounds: Bounds;
  /** The colour to lay under it. */
  readonly ground: string;
  readonly shapes: readonly Shape[];
}

export interface PlanOptions {
  /** Of the windmills. With null their arms are left out, for `sailsAt` to draw in each frame. */
  readonly phase?: number | null;
  /** Leaves out the flowers round about. */
  readonly bare?: boolean;
}

const MARGIN = 0.25;
const WALL_THICKNESS = 0.07;
const BRIDGE_WALL_THICKNESS = 0.035;

/** Draws a hole, or as much of one as an unfinished draft has. */
export function planOf(
  hole: Layout & { readonly setting: Setting },
  { phase = 0, bare = false }: PlanOptions = {},
): Plan {
  const { tiles, cup, setting } = hole;
  const corners = tiles.flatMap((tile) => tile.corners);
  const bounds = boundsOf(cup ? [...corners, moved(cup, 0, -0.2)] : corners, MARGIN);
  const { levels, crossings } = stackingOf(tiles);
  const middleHeight = corners.reduce((sum, { y }) => sum + y, 0) / corners.length;
  const grain = grainOf(tiles);
  const shapes = [
    bare ? [] : groundShapes(setting, bounds),
    groundShadow(tiles),
    ...levels.map((level, index) => {
      const walls = wallPath(level);
      const onLevel = new Set(level);
      return [
        bridgeShadow(crossings.filter(([over]) => onLevel.has(over))),
        ...timberShapes(walls, index === 0 ? WALL_THICKNESS : BRIDGE_WALL_THICKNESS),
        ...floorShapes(level, middleHeight),
        ...textureShapes(level, grain),
        ...railShapes(walls),
      ];
    }),
    hiddenWallShape(wallPath([...new Set(crossings.map(([, under]) => under))])),
    propShapes(hole),
    phase === null ? [] : sailsAt(hole, phase),
    cup ? flagShapes(cup) : [],
  ].flat();
  return { bounds, ground: GROUND_COLOURS[setting], shapes: shapes.filter(({ path }) => path) };
}

export function sailsAt({ windmills }: Pick<Layout, "windmills">, phase: number): Shape[] {
  return windmills.flatMap((windmill) => windmillShapes(windmill, phase));
}

/** Even what stands under a bridge is drawn over it: a player must know that it is there. */
function propShapes({ tee, cup, obstacles, bumpers, windmills }: Layout): Shape[] {
  return [
    ...windmills.map(sweepShape),
    ...(tee ? teeShapes(tee) : []),
    ...(cup ? cupShapes(cup) : []),
    ...obstacles.flatMap(obstacleShapes),
    ...bumpers.flatMap(bumperShapes),
  ];
}
