import type { Point } from "../../../core/geometry.ts";
import { faded, lighter, palette } from "../../../stage/palette.ts";
import type { Pen } from "../../../stage/pen.ts";
import { ANIMALS, type Cast } from "../rules/model.ts";

const TRAIL_TICKS = 80;
const HALF_WIDTH = 0.34;
const SALMON = faded(lighter(palette.red, 0.55), 0.75);
const COLOURS = {
  prey: faded(palette.white, 0.7),
  hunter: SALMON,
  guard: SALMON,
};

/** A ribbon behind each animal, which narrows with age. The pen is in the plane's units. */
export function drawTrails(pen: Pen, past: readonly Cast[], now: Cast): void {
  // The newest tick is still ahead of the picture, which lies between two ticks.
  const casts = [...past.slice(-TRAIL_TICKS, -1), now];
  for (const animal of ANIMALS) {
    const edge = (side: number): Point[] =>
      casts.map((cast, index) => {
        const { x, y, vx, vy } = cast[animal];
        // Slow stretches are thin, so that a sharp turn does not fan out.
        const width = (side * HALF_WIDTH * index) / casts.length / Math.max(2, Math.hypot(vx, vy));
        return { x: x - vy * width, y: y + vx * width };
      });
    pen.beginPath();
    for (const { x, y } of [...edge(1), ...edge(-1).reverse()]) pen.lineTo(x, y);
    pen.fillStyle = COLOURS[animal];
    pen.fill();
  }
}
