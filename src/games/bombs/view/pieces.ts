import type { Point } from "../../../core/geometry.ts";
import { fillBox, fillDisc, type Pen } from "../../../stage/canvas.ts";
import { blend, faded, palette } from "../../../stage/palette.ts";
import { GROUND } from "../rules/options.ts";
import { isEvilLevel } from "../rules/state.ts";
import { HIT_COLOUR, levelColour } from "./colours.ts";

// Pieces are drawn in a square from -50 to 50, which is exactly the square that collides.

export interface Look {
  readonly level: number;
  readonly mood: "calm" | "blinking" | "worried" | "hit";
  /** Where the eyes point: a length of at most 1. */
  readonly gaze: Point;
  /** For a thing that changes levels: the share of its stay that is left, and where it goes. */
  readonly change?: { readonly left: number; readonly to: number };
}

/** How far the shadow of something on the top level falls from it, in field units. */
const SHADOW_THROW = 30;

/** The higher a piece, the further and fainter its shadow: `depth` is its level, with fractions. */
export function drawShadow(pen: Pen, { x, y }: Point, size: number, depth: number): void {
  const height = 1 - depth / GROUND;
  const away = SHADOW_THROW * height;
  const box = [x + 0.8 * away - size / 2, y + away - size / 2, size, size] as const;
  fillBox(pen, box, size * (0.16 + 0.16 * height), faded(palette.blue, 0.42 - 0.22 * height));
}

function within(pen: Pen, { x, y }: Point, size: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 100, size / 100);
  draw();
  pen.restore();
}

function drawBlock(pen: Pen, colour: string, edge: number): void {
  fillBox(pen, [-50, -50, 100, 100], 14, palette.ink);
  fillBox(
    pen,
    [edge - 50, edge - 50, 100 - 2 * edge, 100 - 2 * edge],
    10,
    blend(colour, palette.ink, 0.22),
  );
  fillBox(pen, [edge - 50, edge - 50, 100 - 2 * edge, 93 - 2 * edge], 10, colour);
}

function line(pen: Pen, ...points: readonly (readonly [number, number])[]): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

/** Level shows as pips and side as a face, so that neither depends on colour. */
export function drawThing(pen: Pen, centre: Point, size: number, look: Look): void {
  const { level, mood, change } = look;
  const evil = isEvilLevel(level);
  const features = evil || mood === "hit" ? palette.white : palette.ink;
  within(pen, centre, size, () => {
    drawBlock(pen, mood === "hit" ? HIT_COLOUR : levelColour(level), 4);
    drawPips(pen, 0, -35, level, 5.2, features);
    pen.lineWidth = 5.5;
    pen.strokeStyle = mood === "hit" ? palette.white : palette.ink;
    for (const side of [-1, 1]) drawEye(pen, side, look);
    if (evil && mood === "calm") drawGrin(pen);
    else drawMouth(pen, mood);
    if (change && mood !== "hit") {
      fillBox(pen, [-40, 34, 80, 13], 6, palette.ink);
      fillBox(
        pen,
        [-37, 37, 74 * (1 - change.left), 7],
        3,
        blend(levelColour(change.to), palette.white, 0.3),
      );
    }
  });
}

/** One pip for the top level, and five for the lowest. */
export function drawPips(
  pen: Pen,
  x: number,
  y: number,
  level: number,
  radius: number,
  colour: string,
): void {
  for (let pip = 0; pip <= level; pip++)
    fillDisc(pen, x + (pip - level / 2) * radius * 2.9, y, radius, colour);
}

function drawEye(pen: Pen, side: number, { level, mood, gaze }: Look): void {
  const x = 19 * side;
  if (mood === "hit") {
    line(pen, [x - 8, -13], [x + 8, 3]);
    line(pen, [x + 8, -13], [x - 8, 3]);
  } else if (mood === "blinking") {
    line(pen, [x - 9, -4], [x + 9, -4]);
  } else {
    const wide = mood === "worried";
    fillDisc(pen, x, -6, wide ? 15 : 13, palette.white);
    fillDisc(pen, x + 5 * gaze.x, -6 + 5 * gaze.y, wide ? 4.5 : 7.5, palette.ink);
  }
  if (isEvilLevel(level) && mood !== "hit" && mood !== "worried") {
    pen.lineWidth = 9;
    line(pen, [x + 13 * side, -22], [x - 13 * side, -11]);
    pen.lineWidth = 5.5;
  }
}

function drawMouth(pen: Pen, mood: Look["mood"]): void {
  pen.beginPath();
  if (mood === "worried") pen.ellipse(0, 22, 6, 7, 0, 0, 2 * Math.PI);
  else if (mood === "hit") pen.arc(0, 36, 15, -0.75 * Math.PI, -0.25 * Math.PI);
  else pen.arc(0, 8, 19, 0.2 * Math.PI, 0.8 * Math.PI);
  pen.stroke();
}

function drawGrin(pen: Pen): void {
  fillBox(pen, [-27, 13, 54, 18], 8, palette.ink);
  pen.fillStyle = palette.white;
  pen.beginPath();
  for (let corner = 0; corner <= 8; corner++)
    pen.lineTo(corner * 6 - 24, corner % 2 === 0 ? 15 : 27);
  pen.fill();
}

/** A square in its level's colour, inside a ring that loses one of five arcs a level. */
export function drawBomb(pen: Pen, centre: Point, size: number, depth: number): void {
  within(pen, centre, size, () => {
    for (const [colour, width] of [
      [palette.white, 26],
      [palette.ink, 13],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      for (let arc = Math.floor(depth); arc < GROUND; arc++) {
        const angle = (place: number): number => (place / GROUND - 0.25) * 2 * Math.PI;
        pen.beginPath();
        pen.arc(
          0,
          0,
          104,
          angle(Math.min(Math.max(depth, arc + 0.13), arc + 0.87)),
          angle(arc + 0.87),
        );
        pen.stroke();
      }
    }
    drawBlock(pen, levelColour(Math.floor(depth)), 11);
    const flicker = 1 + 0.25 * Math.sin(depth * 22);
    fillDisc(pen, 0, -2, 19 * flicker, palette.red);
    fillDisc(pen, 0, -2, 9 * flicker, palette.white);
  });
}

/** The outline of a bomb, with four ticks: where one would fall, or where one should. */
export function drawSight(pen: Pen, centre: Point, size: number, colour: string): void {
  within(pen, centre, size, () => {
    for (const [paint, width] of [
      [palette.white, 30],
      [colour, 14],
    ] as const) {
      pen.strokeStyle = paint;
      pen.lineWidth = width;
      pen.beginPath();
      pen.roundRect(-50, -50, 100, 100, 14);
      pen.stroke();
      for (const [x, y] of [
        [1, 0],
        [-1, 0],
        [0, 1],
        [0, -1],
      ] as const)
        line(pen, [58 * x, 58 * y], [105 * x, 105 * y]);
    }
  });
}
