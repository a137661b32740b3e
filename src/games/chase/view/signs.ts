import { distance, type Point } from "../../../core/geometry.ts";
import { clamp, mix } from "../../../core/maths.ts";
import { faded, palette } from "../../../stage/palette.ts";
import { fillDisc, type Pen } from "../../../stage/pen.ts";
import { type Cast, PREDATORS } from "../rules/model.ts";
import type { Box, Camera } from "./camera.ts";
import { oval, paint, type Shape } from "./shape.ts";
import { HOME, toy } from "./toys.ts";

// What tells of things out of view. The pen is in pixels.

const { ink, white, red, wood, woodDark, blue } = palette;
const SHADE = faded(ink, 0.22);
const MARGIN = 6;
/** The app's bar lies over the top of the field. */
const BAR = 62;

/** The compass's centre and radius: in the bottom left corner. */
function compassIn({ left, top, right, bottom }: Box): Point & { radius: number } {
  const radius = clamp(0.11 * Math.min(right - left, bottom - top), 52, 100);
  return { x: left + MARGIN + radius, y: bottom - MARGIN - 4 - radius, radius };
}

const DIAL: readonly Shape[] = [
  { d: oval(2, 14, 102), colour: SHADE },
  { d: oval(0, 7, 100), colour: woodDark },
  { d: oval(0, 0, 100), colour: wood },
  { d: oval(0, 0, 85), colour: white },
];
const ARROW = "M-62-12H2V-36L56 0L2 36V12H-62z";
const NEEDLE: readonly Shape[] = [
  { d: ARROW, colour: blue, line: 11 },
  { d: ARROW, colour: blue },
  { d: oval(0, 0, 6), colour: white },
  // A badge that rides the rim, ahead of the arrow.
  { d: oval(92, 0, 31), colour: blue },
  { d: oval(92, 0, 26), colour: white },
];

export function drawCompass(pen: Pen, { prey, home }: Cast, box: Box): void {
  const { x, y, radius } = compassIn(box);
  const heading = Math.atan2(home.y - prey.y, home.x - prey.x);
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 122, radius / 122);
  paint(pen, DIAL);
  pen.rotate(heading);
  paint(pen, NEEDLE);
  pen.translate(92, 0);
  pen.rotate(-heading);
  pen.scale(0.3, 0.3);
  paint(pen, HOME);
  pen.restore();
}

const pin = (colour: string): Shape[] => [
  { d: `${oval(0, 0, 100)}M62 72L146 0L62-72z`, colour },
  { d: oval(0, 0, 86), colour: white },
];
const PREDATOR_PIN = pin(red);
const HOME_PIN = pin(blue);

/** A pin at the window's edge for home and each predator beyond it. The nearer, the larger. */
export function drawEdgeMarks(pen: Pen, cast: Cast, camera: Camera): void {
  drawMark(pen, camera, cast.prey, cast.home, HOME_PIN, HOME);
  for (const predator of PREDATORS) {
    drawMark(pen, camera, cast.prey, cast[predator], PREDATOR_PIN, toy(predator, "calm"));
  }
}

function drawMark(
  pen: Pen,
  camera: Camera,
  prey: Point,
  thing: Point,
  pin: readonly Shape[],
  picture: readonly Shape[],
): void {
  const { box, scale } = camera;
  const [from, to] = [camera.project(prey), camera.project(thing)];
  const beyond = Math.max(
    box.left - to.x,
    to.x - box.right,
    box.top + BAR / 2 - to.y,
    to.y - box.bottom,
  );
  if (beyond < -0.3 * scale) return;
  const radius = Math.max(22, 0.66 * scale) * mix(1, 0.78, clamp(beyond / scale / 10, 0, 1));
  const spot = atEdge(from, to, box, 1.6 * radius);
  const heading = Math.atan2(to.y - spot.y, to.x - spot.x);
  pen.save();
  pen.globalAlpha = clamp(beyond / (0.3 * scale) + 1, 0, 1);
  fillDisc(pen, spot.x + 1, spot.y + 4, radius, SHADE);
  pen.translate(spot.x, spot.y);
  pen.scale(radius / 100, radius / 100);
  pen.rotate(heading);
  paint(pen, pin);
  pen.rotate(-heading);
  pen.scale(0.88, 0.88);
  pen.translate(0, 6);
  paint(pen, picture);
  pen.restore();
}

/** The last point on the way from `from` to `to` that is clear of the edges, bar and compass. */
function atEdge(from: Point, to: Point, box: Box, inset: number): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const across = dx < 0 ? box.left + inset - from.x : box.right - inset - from.x;
  const down = dy < 0 ? box.top + BAR + inset - from.y : box.bottom - inset - from.y;
  const share = Math.min(Math.abs(across / dx), Math.abs(down / dy));
  const spot = { x: from.x + dx * share, y: from.y + dy * share };
  const compass = compassIn(box);
  const back = Math.max(0, compass.radius + inset - distance(spot, compass)) / Math.hypot(dx, dy);
  return { x: spot.x - dx * back, y: spot.y - dy * back };
}
