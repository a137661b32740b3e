import { faded, palette } from "../../../../stage/palette.ts";
import { fillDisc, type Pen, strokeLine } from "../../../../stage/pen.ts";
import { DEAD_ZONE, isArmed, type Pull } from "../controls/pointers.ts";
import { heatOf } from "./gauge.ts";

/** The elastic under the finger, and the cross to go back to. */
export function drawPull(pen: Pen, pull: Pull, reading: number): void {
  const { from, to } = pull;
  const armed = isArmed(pull);
  if (armed) {
    const band = [from.x, from.y, to.x, to.y];
    strokeLine(pen, band, 12 - 5 * reading, faded(palette.ink, 0.3));
    strokeLine(pen, band, 8 - 5 * reading, faded(palette.white, 0.85));
    fillDisc(pen, to.x, to.y, 14, palette.ink);
    fillDisc(pen, to.x, to.y, 11, heatOf(reading));
  }
  fillDisc(pen, from.x, from.y, DEAD_ZONE, faded(palette.ink, armed ? 0.18 : 0.6));
  if (armed) return;
  for (const slant of [5, -5]) {
    strokeLine(pen, [from.x - slant, from.y - 5, from.x + slant, from.y + 5], 3, palette.white);
  }
}
