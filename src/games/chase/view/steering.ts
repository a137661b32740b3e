import { distance, type Point } from "../../../core/geometry.ts";
import { fillDisc, type Pen } from "../../../stage/canvas.ts";
import { stick } from "../../../stage/input/held.ts";
import type { Pointer } from "../../../stage/input/pointer.ts";
import { faded, palette } from "../../../stage/palette.ts";

/** How far a finger slides, or the mouse is from the prey, for a full push. In pixels. */
const FINGER_TRAVEL = 48;
const MOUSE_TRAVEL = 110;

interface Hold {
  readonly id: number;
  at: Point;
  /** The centre of a finger's stick. A mouse has none: it pulls from the prey. */
  centre?: Point;
}

/** The one stick that every device works: a pad, the keys, a held mouse button or a finger. */
export class Steering {
  #hold: Hold | undefined;

  point({ type, id, touch, button, x, y }: Pointer): void {
    const at = { x, y };
    if (type === "down" && button === "left") this.#hold = { id, at, ...(touch && { centre: at }) };
    const hold = this.#hold;
    if (hold?.id !== id) return;
    if (type === "cancel" || (type === "up" && button === "left")) this.release();
    if (type !== "move") return;
    hold.at = at;
    // The stick is dragged along behind a finger that overshoots, so that turning back is quick.
    if (hold.centre) {
      const tilt = tiltBetween(hold.centre, at, FINGER_TRAVEL);
      hold.centre = { x: x - tilt.x * FINGER_TRAVEL, y: y - tilt.y * FINGER_TRAVEL };
    }
  }

  release(): void {
    this.#hold = undefined;
  }

  /** At most 1 long. `prey` is where the prey is in the window. */
  tilt(prey: Point): Point {
    if (!this.#hold) return stick();
    const { at, centre } = this.#hold;
    return tiltBetween(centre ?? prey, at, centre ? FINGER_TRAVEL : MOUSE_TRAVEL);
  }

  /** The pen is in pixels. */
  draw(pen: Pen): void {
    if (!this.#hold) return;
    const { at, centre } = this.#hold;
    const knob = centre ? 27 : 9;
    const base = centre ?? at;
    fillDisc(pen, base.x, base.y, centre ? FINGER_TRAVEL + 14 : 20, faded(palette.ink, 0.2));
    fillDisc(pen, at.x, at.y + 3, knob, palette.woodDark);
    fillDisc(pen, at.x, at.y, knob, palette.white);
  }
}

function tiltBetween(from: Point, to: Point, travel: number): Point {
  const full = Math.max(travel, distance(from, to));
  return { x: (to.x - from.x) / full, y: (to.y - from.y) / full };
}
