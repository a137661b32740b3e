import type { Point } from "../../../core/geometry.ts";
import { clamp, mix } from "../../../core/maths.ts";
import { stick } from "../../../stage/input/held.ts";
import { FIELD } from "../rules/options.ts";

/** It starts slowly, so that a tap of a key is a nudge. In field units a second. */
const FIRST_SPEED = 260;
const FULL_SPEED = 760;
const SECONDS_TO_FULL_SPEED = 0.35;

/** Where the next bomb goes: under the mouse, or wherever keys and stick have steered it. */
export class Crosshair implements Point {
  x = FIELD / 2;
  y = FIELD / 2;
  shown = false;
  #secondsMoving = 0;

  moveTo({ x, y }: Point): void {
    this.x = clamp(x, 0, FIELD);
    this.y = clamp(y, 0, FIELD);
  }

  /** Follows the stick or the keys. Returns whether it moved. */
  steer(seconds: number): boolean {
    const { x, y } = stick();
    const moving = x !== 0 || y !== 0;
    this.#secondsMoving = moving ? this.#secondsMoving + seconds : 0;
    this.shown ||= moving;
    const reach =
      seconds *
      mix(FIRST_SPEED, FULL_SPEED, Math.min(1, this.#secondsMoving / SECONDS_TO_FULL_SPEED));
    this.moveTo({ x: this.x + x * reach, y: this.y + y * reach });
    return moving;
  }
}
