import type { Point } from "../../core/geometry.ts";
import { mix } from "../../core/maths.ts";
import { settings } from "../settings.ts";
import { device } from "./router.ts";

/** A gamepad as the standard layout would report it. */
export interface Pad {
  /** The indices of the buttons that are down. */
  readonly buttons: readonly number[];
  /** Right and down are positive, and the length is at most 1. */
  readonly left: Point;
  readonly right: Point;
}

/** Where each button of an Xbox pad belongs, when the browser gives it no standard mapping. */
const RAW_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11];
/** Such a pad reports its triggers and cross as axes: [axis, sign, standard button]. */
const RAW_AXIS_BUTTONS = [
  [2, 1, 6],
  [5, 1, 7],
  [7, -1, 12],
  [7, 1, 13],
  [6, -1, 14],
  [6, 1, 15],
] as const;
/** A stick further out than this is being pushed, not resting. */
const LARGEST_DRIFT = 0.4;

const CENTRE: Point = { x: 0, y: 0 };
const rests = new Map<number, Point>();

function connected(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(
      (pad): pad is Gamepad => !!pad && pad.connected !== false,
    );
  } catch {
    // Missing on plain http in some browsers, and forbidden in some frames.
    return [];
  }
}

export function readPads(): Pad[] {
  return connected().map(({ axes, buttons, mapping, index }) => {
    const down = buttons.flatMap((button, at) => (button.pressed ? [at] : []));
    const raw = mapping !== "standard";
    const rest = rests.get(index) ?? CENTRE;
    const [rightX, rightY] = axes.slice(raw && axes.length > 4 ? 3 : 2);
    return {
      buttons: raw ? rawButtons(down, axes) : down,
      left: outsideDeadZone((axes[0] ?? 0) - rest.x, (axes[1] ?? 0) - rest.y),
      right: outsideDeadZone(rightX ?? 0, rightY ?? 0),
    };
  });
}

function rawButtons(down: readonly number[], axes: readonly number[]): number[] {
  const tilted = RAW_AXIS_BUTTONS.filter(
    ([axis, sign]) => axes.length > 4 && (axes[axis] ?? 0) * sign > 0.5,
  );
  return [...down.map((at) => RAW_BUTTONS[at] ?? at), ...tilted.map(([, , button]) => button)];
}

/** The dead zone is a disc, and the tilt is rescaled to rise from 0 at its rim. */
function outsideDeadZone(x: number, y: number): Point {
  const { deadZone } = settings.value;
  const tilt = Math.hypot(x, y);
  if (!(tilt > deadZone)) return CENTRE;
  const scale = Math.min(1, (tilt - deadZone) / (1 - deadZone)) / tilt;
  return { x: x * scale, y: y * scale };
}

/** Call on each tick of a short notice: the left sticks' rest positions settle on what it sees. */
export function calibrateSticks(): void {
  for (const { axes, index } of connected()) {
    const [x = 0, y = 0] = axes;
    const rest = rests.get(index) ?? { x, y };
    if (Math.hypot(x, y) < LARGEST_DRIFT)
      rests.set(index, { x: mix(rest.x, x, 0.2), y: mix(rest.y, y, 0.2) });
  }
}

/** Shakes the pads that can, at a strength from 0 to 1. One that lies on the desk stays still. */
export function rumble(strength: number, seconds: number): void {
  if (device.value !== "pad") return;
  const effect = { duration: seconds * 1000, strongMagnitude: strength, weakMagnitude: strength };
  for (const pad of connected())
    pad.vibrationActuator?.playEffect?.("dual-rumble", effect).catch(() => {});
}
