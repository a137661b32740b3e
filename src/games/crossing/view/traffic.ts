import { faded, palette } from "../../../stage/palette.ts";
import { fillBox, fillDisc, type Pen, strokeLine } from "../../../stage/pen.ts";
import { scatter } from "../../../stage/scatter.ts";
import { reducedMotion } from "../../../stage/settings.ts";
import type { Shape } from "../rules/shape.ts";
import type { Lane, Vehicle } from "../rules/state.ts";
import { placingOf } from "../rules/traffic.ts";
import { MODELS } from "../rules/vehicles.ts";
import type { World } from "../rules/world.ts";
import type { Camera } from "./camera.ts";
import { liveriesOf } from "./liveries.ts";
import { drawPlaced, fillShape, oneOf, SHADOW } from "./paint.ts";

/** In lanes a second. */
const STREAKING_SPEED = 6;

export function drawTraffic(
  pen: Pen,
  world: World,
  lane: Lane,
  camera: Camera,
  ticksAgo: number,
): void {
  for (const vehicle of lane.vehicles) {
    const placing = placingOf(world, lane, vehicle, ticksAgo);
    const half = vehicle.length / 2;
    if (Math.abs(placing.x + half * lane.heading) - half > camera.right + 1) continue;
    // A lane's single vehicle is the same one each time round.
    const look = world.convoy === null ? 0 : scatter(lane.y, vehicle.serial);
    drawPlaced(pen, placing, () => drawVehicle(pen, vehicle, look, placing.x * lane.heading));
  }
}

function drawVehicle(pen: Pen, vehicle: Vehicle, look: number, travelled: number): void {
  const { shapes, length } = MODELS[vehicle.kind];
  const { parts, trim } = oneOf(liveriesOf(vehicle.kind), look);
  fillBox(pen, [0.02, -0.06, length - 0.04, 0.16], 0.08, SHADOW);
  if (!reducedMotion()) drawWake(pen, vehicle, travelled);
  for (const shape of shapes) {
    if (shape.part === "hoop") drawHoop(pen, shape, travelled);
    else if (shape.part !== "wheel") fillShape(pen, shape, parts[shape.part]);
  }
  for (const shape of trim) fillShape(pen, shape);
  for (const shape of shapes) if (shape.part === "wheel") drawWheel(pen, shape, travelled);
  if (vehicle.kind === "bicycle") {
    strokeLine(pen, [0.19, 0.19, 0.5, 0.19, 0.72, 0.4, 0.81, 0.19, 0.72, 0.5], 0.035, parts.body);
  } else if (vehicle.braking) {
    fillDisc(pen, 0.1, 0.31, 0.13, faded("#ff2a1a", 0.45));
    fillDisc(pen, 0.1, 0.31, 0.055, "#ffe1d6");
  }
}

/** Wheels turn at a third of their true rate, which would strobe. */
function spin({ radius }: Shape, travelled: number): [number, number] {
  const angle = -travelled / radius / 3;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

function drawWheel(pen: Pen, wheel: Shape, travelled: number): void {
  const { x, y, radius } = wheel;
  const [dx, dy] = spin(wheel, travelled);
  fillShape(pen, wheel, palette.ink);
  fillDisc(pen, x, y, radius * 0.54, palette.paper);
  fillDisc(pen, x + dx * 0.25, y + dy * 0.25, radius * 0.15, palette.woodDark);
}

function drawHoop(pen: Pen, hoop: Shape, travelled: number): void {
  const { x, y, radius } = hoop;
  const [dx, dy] = spin(hoop, travelled).map((reach) => reach * 0.7) as [number, number];
  fillShape(pen, hoop, palette.ink);
  fillDisc(pen, x, y, radius * 0.76, "#aab2bb");
  strokeLine(
    pen,
    [x - dx, y - dy, x + dx, y + dy, x, y, x - dy, y + dx, x + dy, y - dx],
    0.018,
    palette.white,
  );
}

/** Puffs behind an engine, and streaks behind whatever is fast. Both are too faint to look solid. */
function drawWake(pen: Pen, { kind, speed }: Vehicle, travelled: number): void {
  if (kind === "bicycle") return;
  const [x, y, rise] = kind === "train" ? [8.7, 0.9, 0.3] : [0, 0.16, 0.12];
  for (let puff = 0; puff < 3; puff++) {
    const age = (((travelled * 0.5 + puff / 3) % 1) + 1) % 1;
    pen.globalAlpha = 0.35 * (1 - age);
    fillDisc(pen, x - age * rise * 4, y + age * rise, rise * (0.3 + 0.7 * age), palette.white);
  }
  if (speed > STREAKING_SPEED) {
    const reach = Math.min(1.6, (speed - STREAKING_SPEED) * 0.14);
    pen.globalAlpha = 0.35;
    strokeLine(pen, [-0.12, 0.38, -0.12 - reach, 0.38], 0.03, palette.white);
    strokeLine(pen, [-0.02, 0.6, -0.02 - reach * 0.6, 0.6], 0.03, palette.white);
  }
  pen.globalAlpha = 1;
}
