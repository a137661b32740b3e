import { darker, faded, lighter, palette } from "../../../stage/palette.ts";
import { fillBox, fillDisc, fillOval, fillWords, type Pen } from "../../../stage/pen.ts";
import { scatter } from "../../../stage/scatter.ts";
import type { World } from "../rules/world.ts";
import { drawPlaced, oneOf, SCARLET } from "./paint.ts";
import { drawBush, drawFlower, drawTree } from "./plants.ts";

const { white, yellow, orange, pink, water, felt } = palette;
const CHALKS = [SCARLET, palette.blue, palette.purple, palette.feltDark];
const BLOOMS = [white, pink, SCARLET, lighter(palette.purple, 0.4)];
const HOPSCOTCH = [
  [0, 0],
  [1, -0.5],
  [1, 0.5],
  [2, 0],
  [3, -0.5],
  [3, 0.5],
  [4, 0],
] as const;

/** A framed field's lawn and pavement. Whatever a pedestrian can reach is flat. */
export function drawGarden(pen: Pen, { lastColumn, across }: World): void {
  for (let stone = 0; stone < 4; stone++) {
    const [x, y] = [stone % 2 ? 0.07 : -0.03, 0.34 - stone * 0.5];
    fillOval(pen, [x, y + 0.03, 0.36, 0.16], darker(palette.paperDark, 0.22));
    fillOval(pen, [x, y, 0.36, 0.16], palette.paperDark);
  }
  if (lastColumn >= 4) drawHopscotch(pen, -3.6, -1.9);
  for (const side of [-1, 1]) {
    if (lastColumn >= 2) drawFlowerBed(pen, side * Math.min(3, across / 4), -0.85);
    if (across / 2 - lastColumn < 0.8) continue;
    drawTree(pen, side * (lastColumn + 0.85), 1.1);
    drawBush(pen, side * (lastColumn + 0.9), 0.1);
  }
}

function drawHopscotch(pen: Pen, left: number, middle: number): void {
  const side = 0.34;
  pen.lineWidth = 0.025;
  for (const [index, [along, aside]] of HOPSCOTCH.entries()) {
    const [x, y] = [left + along * (side + 0.04), middle + aside * (side + 0.04)];
    const chalk = faded(oneOf(CHALKS, (index / CHALKS.length) % 1), 0.45);
    pen.strokeStyle = chalk;
    pen.strokeRect(x - side / 2, y - side / 2, side, side);
    fillWords(pen, String(index + 1), [x, y, 0.22], chalk);
  }
}

function drawFlowerBed(pen: Pen, x: number, y: number): void {
  fillBox(pen, [x - 0.85, y - 0.26, 1.7, 0.56], 0.28, darker(felt, 0.12));
  for (let bloom = 0; bloom < 13; bloom++) {
    const place = [x - 0.66 + bloom * 0.11, y + (bloom % 2 ? -0.11 : 0.11)] as const;
    drawFlower(pen, [...place, 0.115], oneOf(BLOOMS, scatter(bloom, x)));
  }
}

/** In the park below the start, for a window tall enough to show it. */
export function drawPond(pen: Pen): void {
  drawPlaced(pen, { x: 1, y: -3.1, scaleX: 1, scaleY: 1 }, () => {
    fillBox(pen, [-2.1, -0.95, 4.2, 1.9], 0.95, palette.sand);
    fillBox(pen, [-1.95, -0.8, 3.9, 1.6], 0.8, darker(water, 0.1));
    fillBox(pen, [-1.93, -0.8, 3.86, 1.5], 0.75, water);
    fillOval(pen, [1.2, -0.3, 0.24, 0.13], felt);
    fillDisc(pen, 1.22, -0.24, 0.07, pink);
  });
  for (const [x, size] of [
    [0.1, 1],
    [0.75, 0.6],
    [1.2, 0.6],
  ] as const) {
    drawPlaced(pen, { x, y: -3.1, scaleX: size, scaleY: size }, () => {
      const down = size < 1 ? yellow : white;
      fillOval(pen, [0.03, -0.1, 0.36, 0.07], lighter(water));
      fillOval(pen, [0.02, 0, 0.26, 0.14], down);
      fillOval(pen, [-0.29, 0.18, 0.08, 0.035], orange);
      fillDisc(pen, -0.15, 0.19, 0.12, down);
      fillDisc(pen, -0.18, 0.22, 0.02, palette.ink);
    });
  }
}
