import type { Point } from "../../../core/geometry.ts";
import { type Pen, pathOf } from "../../../stage/pen.ts";

/** One piece of a drawing, as SVG path data, so that the field and the page draw the same thing. */
export interface Shape {
  readonly d: string;
  readonly colour: string;
  /** With this it is a line of that width, and not filled. */
  readonly line?: number;
  /** How far it slides the way that its owner looks. Near parts slide most, so a head turns. */
  readonly slide?: number;
}

export const AHEAD: Point = { x: 0, y: 0 };

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

/** A path and its mirror image: `half` is given 1 for the right, and -1 for the left. */
export function pair(half: (side: number) => string): string {
  return half(1) + half(-1);
}

export function paint(pen: Pen, shapes: readonly Shape[], gaze = AHEAD): void {
  for (const shape of shapes) {
    const { d, colour, line, slide = 0 } = shape;
    const path = pathOf(shape, d);
    if (slide) pen.translate(slide * gaze.x, slide * gaze.y);
    if (line) {
      pen.strokeStyle = colour;
      pen.lineWidth = line;
      pen.stroke(path);
    } else {
      pen.fillStyle = colour;
      pen.fill(path);
    }
    if (slide) pen.translate(-slide * gaze.x, -slide * gaze.y);
  }
}
