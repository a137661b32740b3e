import type { CanvasTexture } from "three";
import type { Point } from "../../../../core/geometry.ts";
import type { Spot } from "../../../../stage/inspector/insight.ts";
import { palette } from "../../../../stage/palette.ts";
import { fillBox, type Pen, strokeLine } from "../../../../stage/pen.ts";
import { settings } from "../../../../stage/settings.ts";
import type { Surface } from "../../../../stage/view.ts";
import { BEHIND_START } from "../../rules/walls.ts";
import type { World } from "../../rules/world.ts";
import { BAY, type Bay, baysOf, PERIOD, REAR } from "../building.ts";
import { ghostOpacity } from "../ghost.ts";
import type { Moment } from "../picture.ts";
import type { Surfaces } from "../surfaces.ts";
import { TRACK_WIDTH, type TyreMark } from "../tracks.ts";
import { drawChequers, drawCleaningThings, drawKart, drawObstacle, drawPatch } from "./things.ts";

/** The least that is in view, in units, and how far down the screen the kart is. */
const VIEW = { across: 8.8, along: 12.5, kart: 0.7 };
/** The walls are folded out flat, and drawn this deep. */
const WALL_DEPTH = 3.6;
/** Beyond the edge of any screen. */
const FAR = 60;
const SKIRTING = 0.12;
/** Pictures overlap by this much, or the seams between them would show. */
const LAP = 0.02;

/** The corridor from above on a 2D canvas, for when there is no WebGL. */
export class Plan {
  readonly #surface: Surface;
  readonly #world: World;
  readonly #surfaces: Surfaces;
  readonly #bays: readonly Bay[];
  #kartY = 0;

  constructor(surface: Surface, world: World, surfaces: Surfaces) {
    this.#surface = surface;
    this.#world = world;
    this.#surfaces = surfaces;
    this.#bays = baysOf(world.options);
  }

  /** Pixels to the unit. */
  get #scale(): number {
    const { width, height } = this.#surface.size;
    return Math.min(width / VIEW.across, height / VIEW.along);
  }

  project({ x, z = 0 }: Spot): Point {
    const { width, height } = this.#surface.size;
    return {
      x: width / 2 + x * this.#scale,
      y: height * VIEW.kart + (z + this.#kartY) * this.#scale,
    };
  }

  draw(pen: Pen, { kart, ghost, tracks, wetness }: Moment): void {
    const { options, patches } = this.#world;
    const { height } = this.#surface.size;
    this.#kartY = kart.y;
    const start = this.project({ x: 0, y: 0, z: 0 });
    const middle = kart.y + ((VIEW.kart - 0.5) * height) / this.#scale;
    const inView = (y: number, length: number): boolean =>
      Math.abs(y - middle) < (height / this.#scale + length) / 2;

    pen.save();
    pen.transform(this.#scale, 0, 0, -this.#scale, start.x, start.y);
    this.#drawBuilding(pen, inView);
    for (const mark of tracks.marks) if (inView(mark.to.y, 1)) drawMark(pen, mark);
    pen.globalAlpha = 1;
    pen.lineCap = "round";
    for (const [index, patch] of patches.entries()) {
      if (inView(patch.y, patch.length))
        drawPatch(pen, patch, index, wetness, settings.value.highContrast);
    }
    if (ghost) {
      pen.globalAlpha = 0.7 * ghostOpacity(kart, ghost);
      drawKart(pen, ghost);
      pen.globalAlpha = 1;
    }
    drawKart(pen, kart, tracks.tyres);
    for (const [index, obstacle] of options.obstacles.entries()) {
      if (inView(obstacle.y, obstacle.length + 1)) drawObstacle(pen, obstacle, index);
    }
    pen.restore();
  }

  #drawBuilding(pen: Pen, inView: (y: number, length: number) => boolean): void {
    const { width, length } = this.#world.options;
    const { floor, bays, table } = this.#surfaces;
    const boards = pen.createPattern(table.image, "repeat");
    if (!boards) return;
    boards.setTransform(new DOMMatrix().scale((1.5 * PERIOD) / table.image.width));
    const half = width / 2;
    for (let y = REAR; y < length; y += PERIOD) {
      if (inView(y + PERIOD / 2, PERIOD))
        lay(pen, floor, [width, 0, 0, -PERIOD - LAP, -half, y + PERIOD]);
    }
    for (const { kind, side, y } of this.#bays) {
      if (!inView(y, BAY)) continue;
      lay(pen, bays[kind], [
        0,
        BAY + LAP,
        -side * WALL_DEPTH,
        0,
        side * (half + WALL_DEPTH),
        y - BAY / 2,
      ]);
    }
    const outer = half + WALL_DEPTH + LAP;
    for (const side of [-1, 1]) {
      pen.fillStyle = boards;
      pen.fillRect(side * (outer - 0.1), this.#kartY - FAR, side * FAR, 2 * FAR);
      fillBox(pen, [side * half, REAR, side * SKIRTING, length - REAR], 0, palette.white);
      fillBox(pen, [side * outer, REAR, -side * 0.2, length - REAR], 0, palette.woodDeep);
    }
    for (const [y, way] of [
      [-BEHIND_START, -1],
      [length, 1],
    ] as const) {
      pen.fillStyle = boards;
      pen.fillRect(-outer, y, 2 * outer, way * FAR);
      fillBox(pen, [-outer, y, 2 * outer, way * 0.3], 0, palette.woodDeep);
      fillBox(pen, [-half, y, width, way * SKIRTING], 0, palette.white);
    }
    pen.save();
    pen.translate(0, length - 1);
    drawChequers(pen, width);
    pen.translate(0, 1);
    drawCleaningThings(pen);
    pen.restore();
  }
}

/** Draws a surface's picture as a unit square under a transform. */
function lay(
  pen: Pen,
  { image }: CanvasTexture,
  transform: readonly [number, number, number, number, number, number],
): void {
  pen.save();
  pen.transform(...transform);
  pen.drawImage(image, 0, 0, 1, 1);
  pen.restore();
}

function drawMark(pen: Pen, { from, to, colour, opacity }: TyreMark): void {
  pen.globalAlpha = opacity;
  pen.lineCap = "butt";
  strokeLine(pen, [from.x, from.y, to.x, to.y], TRACK_WIDTH, colour);
}
