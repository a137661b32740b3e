import { faded, palette } from "../../../../stage/palette.ts";
import { fillDisc, type Pen } from "../../../../stage/pen.ts";
import { DEAD_ZONE, isArmed, type Pull } from "../controls/pointers.ts";
import { heatOf } from "./gauge.ts";

/** The elastic under the finger, and the cross to go back to. */
export function drawPull(pen: Pen, pull: Pull, reading: number): void {
  const { from, to } = pull;
  const armed = isArmed(pull);
  const stroke = (path: string, colour: string, width: number): void => {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width });
    pen.stroke(new Path2D(path));
  };
  if (armed) {
    const band = `M${from.x} ${from.y}L${to.x} ${to.y}`;
    stroke(band, faded(palette.ink, 0.3), 12 - 5 * reading);
    stroke(band, faded(palette.white, 0.85), 8 - 5 * reading);
    fillDisc(pen, to.x, to.y, 14, palette.ink);
    fillDisc(pen, to.x, to.y, 11, heatOf(reading));
  }
  fillDisc(pen, from.x, from.y, DEAD_ZONE, faded(palette.ink, armed ? 0.18 : 0.6));
  if (!armed) stroke(`M${from.x - 5} ${from.y - 5}l10 10m0-10l-10 10`, palette.white, 3);
}
