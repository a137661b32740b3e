import { darker, faded, lighter, palette } from "../../../stage/palette.ts";
import { fillBox, fillDisc, fillOval, type Pen, strokeLine } from "../../../stage/pen.ts";
import { scatter } from "../../../stage/scatter.ts";
import type { Camera } from "./camera.ts";
import { drawPlaced, GLASS, oneOf, SCARLET, SHADOW } from "./paint.ts";

const { white, yellow, orange, pink, water, felt, paper, sky, woodDeep } = palette;
const WALLS = [pink, yellow, water, orange, palette.purple].map((paint) => lighter(paint, 0.45));
const AWNINGS = [SCARLET, felt, palette.blue];
const HOUSE_WIDTH = 1.8;

/** The far side of the street, standing on the line y = `ground`, and the sky over it. */
export function drawTown(pen: Pen, { left, right, top }: Camera, ground: number): void {
  if (top <= ground) return;
  drawPlaced(pen, { x: 0, y: ground, scaleX: 1, scaleY: 1 }, () => {
    fillBox(pen, [left, 0, right - left, top - ground], 0, sky);
    const last = Math.ceil(right / HOUSE_WIDTH);
    for (let plot = -last; plot <= last; plot++) {
      if (plot % 2 === 0) drawCloud(pen, plot * HOUSE_WIDTH - 0.8, 3.3 + 1.4 * scatter(plot, 5));
      fillOval(
        pen,
        [plot * 4 + 1, 0.6, 3, 1.7 + scatter(plot, 9)],
        lighter(felt, plot % 2 ? 0.3 : 0.45),
      );
    }
    for (let plot = -last; plot <= last; plot++) {
      pen.save();
      pen.translate(plot * HOUSE_WIDTH, 0);
      drawShop(pen, plot);
      pen.restore();
    }
    // A haze keeps the busy shop fronts from fighting with the figures above the field.
    const haze = pen.createLinearGradient(0, top - ground, 0, top - ground - 1.5);
    haze.addColorStop(0.35, faded(sky, 0.85));
    haze.addColorStop(1, faded(sky, 0));
    pen.fillStyle = haze;
    pen.fillRect(left, 0, right - left, top - ground);
  });
}

function drawCloud(pen: Pen, x: number, y: number): void {
  fillBox(pen, [x - 0.7, y, 1.4, 0.36], 0.18, white);
  fillDisc(pen, x - 0.15, y + 0.36, 0.3, white);
  fillDisc(pen, x + 0.25, y + 0.32, 0.22, white);
}

function drawShop(pen: Pen, plot: number): void {
  const wall = oneOf(WALLS, (((plot + 50) % WALLS.length) + 0.5) / WALLS.length);
  const awning = oneOf(AWNINGS, (((plot + 51) % AWNINGS.length) + 0.5) / AWNINGS.length);
  const eaves = 1.5 + 0.35 * scatter(plot, 1);
  const roof = darker(awning, 0.2);
  fillBox(pen, [0.4, eaves, 0.2, 0.55], 0.03, woodDeep);
  fillBox(pen, [-0.86, 0, 1.72, eaves], 0, wall);
  strokeLine(pen, [-0.84, eaves, 0, eaves + 0.55, 0.84, eaves, -0.84, eaves], 0.14, roof);
  pen.fillStyle = roof;
  pen.fill();
  for (const x of [-0.58, 0.18]) {
    fillBox(pen, [x - 0.04, 0.98, 0.48, 0.4], 0.07, white);
    for (const pane of [0, 0.215]) fillBox(pen, [x + pane, 1.02, 0.185, 0.32], 0.04, sky);
  }
  fillBox(pen, [-0.72, 0.14, 0.88, 0.52], 0.05, white);
  fillBox(pen, [-0.67, 0.19, 0.78, 0.42], 0.03, GLASS);
  for (const x of [-0.5, -0.28, -0.06]) {
    fillDisc(pen, x, 0.27, 0.08, oneOf([orange, pink, yellow, felt], scatter(plot, x)));
  }
  fillBox(pen, [0.3, 0, 0.4, 0.64], 0.04, roof);
  fillDisc(pen, 0.38, 0.28, 0.03, yellow);
  fillBox(pen, [-0.8, 0.54, 1.6, 0.2], 0.05, SHADOW);
  for (let stripe = 0; stripe < 7; stripe++) {
    fillBox(pen, [-0.84 + stripe * 0.24, 0.6, 0.24, 0.27], 0.08, stripe % 2 ? paper : awning);
  }
}
