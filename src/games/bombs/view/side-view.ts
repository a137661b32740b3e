import type { Point } from "../../../core/geometry.ts";
import { formatChange } from "../../../stage/format.ts";
import { faded, font, lighter, palette } from "../../../stage/palette.ts";
import { fillBox, type Pen } from "../../../stage/pen.ts";
import { FIELD, GROUND, type Options } from "../rules/options.ts";
import { isEvilLevel } from "../rules/state.ts";
import { levelColour } from "./colours.ts";
import type { Layout } from "./layout.ts";
import { drawPips } from "./pieces.ts";

type Box = Layout["side"];

const MARGIN = 22;
const GROUND_HEIGHT = 26;

function levelHeight(box: Box): number {
  return (box.height - 2 * MARGIN - GROUND_HEIGHT) / GROUND;
}

/** Where something is in the side view. `depth` is its level, with fractions. */
export function sidePlace(box: Box, x: number, depth: number): Point {
  const inset = MARGIN + 14;
  return {
    x: box.x + inset + (x / FIELD) * (box.width - 2 * inset),
    y: box.y + MARGIN + depth * levelHeight(box),
  };
}

/** The shaft cut open: a band a level, marked with its pips and what a hit there is worth. */
export function drawSideView(pen: Pen, box: Box, options: Options): void {
  const [left, width, height] = [box.x + MARGIN, box.width - 2 * MARGIN, levelHeight(box)];
  fillBox(pen, [box.x, box.y, box.width, box.height], 0, palette.paper);
  pen.font = font(34);
  pen.textAlign = "right";
  pen.textBaseline = "middle";
  for (let level = 0; level < GROUND; level++) {
    const top = box.y + MARGIN + level * height;
    fillBox(
      pen,
      [left, top + 3, width, height - 6],
      14,
      lighter(levelColour(level), isEvilLevel(level) ? 0.7 : 0.55),
    );
    drawPips(pen, left + 20 + level * 8.7, top + 28, level, 6, palette.ink);
    pen.fillStyle = faded(palette.ink, 0.9);
    pen.fillText(formatChange(options.points[level] ?? 0), left + width - 12, top + 30);
  }
  fillBox(
    pen,
    [left, box.y + box.height - MARGIN - GROUND_HEIGHT + 3, width, GROUND_HEIGHT],
    10,
    palette.woodDeep,
  );
}
