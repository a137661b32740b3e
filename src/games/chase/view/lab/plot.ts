import { at } from "../../../../core/data.ts";
import { TICKS_PER_SECOND } from "../../../../core/game.ts";
import { distance, type Point } from "../../../../core/geometry.ts";
import { clamp } from "../../../../core/maths.ts";
import { faded, font, palette } from "../../../../stage/palette.ts";
import { fillBox, type Pen } from "../../../../stage/pen.ts";
import { type Cast, PREDATORS, type Predator } from "../../rules/model.ts";
import type { Box } from "../camera.ts";
import { HISTORY_SECONDS } from "../history.ts";
import { paint } from "../shape.ts";
import { toy } from "../toys.ts";

const { ink, inkSoft, white, red, paperDark } = palette;
const MARGIN = 12;
/** Room for the labels around the plot itself. */
const INSET = { left: 30, top: 26, right: 18, bottom: 20 };
/** The upright axis grows by this much at a time. */
const UNITS_PER_STEP = 5;
const TICKS_PER_POINT = 3;

/** A predator's distance from the prey (y) against the seconds shown (x). */
function curveOf(casts: readonly Cast[], predator: Predator): Point[] {
  const curve: Point[] = [];
  for (let tick = casts.length - 1; tick >= 0; tick -= TICKS_PER_POINT) {
    const cast = at(casts, tick);
    curve.unshift({ x: tick / TICKS_PER_SECOND, y: distance(cast.prey, cast[predator]) });
  }
  return curve;
}

/** Each predator's distance from the prey against time, in the bottom right corner. */
export function drawPlot(pen: Pen, box: Box, casts: readonly Cast[]): void {
  const width = clamp(0.36 * (box.right - box.left), 190, 420);
  const height = clamp(0.22 * (box.bottom - box.top), 96, 200);
  const [left, top] = [box.right - MARGIN - width, box.bottom - MARGIN - height];
  fillBox(pen, [left, top + 3, width, height], 16, faded(ink, 0.2));
  fillBox(pen, [left, top, width, height], 16, white);

  const curves = { hunter: curveOf(casts, "hunter"), guard: curveOf(casts, "guard") };
  const furthest = Math.max(1, ...[...curves.hunter, ...curves.guard].map(({ y }) => y));
  const most = UNITS_PER_STEP * Math.ceil(furthest / UNITS_PER_STEP);
  const across = width - INSET.left - INSET.right;
  const up = height - INSET.top - INSET.bottom;
  pen.save();
  pen.translate(left + INSET.left, top + INSET.top + up);
  drawAxes(pen, across, up, most);
  for (const predator of PREDATORS) {
    const points = curves[predator].map(({ x, y }) => ({
      x: (across * x) / HISTORY_SECONDS,
      y: (-up * y) / most,
    }));
    pen.beginPath();
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.lineWidth = predator === "hunter" ? 3 : 1.6;
    pen.strokeStyle = predator === "hunter" ? red : ink;
    pen.stroke();
    // Each line is drawn by its owner's head.
    const head = points.at(-1);
    pen.save();
    pen.transform(0.16, 0, 0, 0.16, head?.x ?? 0, head?.y ?? 0);
    paint(pen, toy(predator, "calm"));
    pen.restore();
  }
  pen.restore();
}

function drawAxes(pen: Pen, across: number, up: number, most: number): void {
  pen.fillStyle = paperDark;
  for (let second = 0; second <= HISTORY_SECONDS; second++) {
    pen.fillRect((across * second) / HISTORY_SECONDS, -up, 1, up);
  }
  pen.fillRect(0, -up, across, 1);
  pen.fillStyle = inkSoft;
  pen.fillRect(0, 0, across, 1.5);
  pen.font = font(12, 500);
  pen.textBaseline = "middle";
  pen.textAlign = "right";
  pen.fillText("0", -6, 0);
  pen.fillText(String(most), -6, -up, INSET.left - 8);
  pen.fillText(`${HISTORY_SECONDS} seconds`, across, 11);
  pen.font = font(13);
  pen.textAlign = "left";
  pen.fillText("Distance from the prey", 0, -up - 13);
}
