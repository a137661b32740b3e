import { blend, faded, lighter, palette } from "../../../stage/palette.ts";
import { fillBox, fillDisc, type Pen } from "../../../stage/pen.ts";
import { FIELD, GROUND } from "../rules/options.ts";
import { RIM } from "./layout.ts";

const TILES = 8;

/** The walls going down in five steps, and the tiled floor far below. */
export function drawShaft(pen: Pen): void {
  for (let level = 0; level < GROUND; level++) {
    const out = RIM * (1 - level / GROUND);
    const wood = blend(palette.wood, palette.woodDeep, level / (GROUND - 1));
    fillBox(pen, [-out, -out, FIELD + 2 * out, FIELD + 2 * out], 0, wood);
  }
  fillBox(pen, [0, 0, FIELD, FIELD], 0, blend(palette.sky, palette.water, 0.12));

  const side = FIELD / TILES;
  for (let tile = 0; tile < TILES * TILES; tile++) {
    const [column, row] = [tile % TILES, Math.floor(tile / TILES)];
    const tint = lighter(palette.sky, (column + row) % 2 === 0 ? 0.42 : 0.24);
    fillBox(pen, [column * side + 2, row * side + 2, side - 4, side - 4], 12, tint);
  }
  pen.strokeStyle = faded(palette.white, 0.55);
  pen.lineWidth = 12;
  for (const radius of [300, 190, 80]) {
    pen.beginPath();
    pen.arc(FIELD / 2, FIELD / 2, radius, 0, 2 * Math.PI);
    pen.stroke();
  }
  fillDisc(pen, FIELD / 2, FIELD / 2, 22, faded(palette.white, 0.55));

  // The light comes from the top left, so those two walls cast the long shadows.
  for (const [x0, y0, x1, y1] of [
    [0, 0, 150, 0],
    [0, 0, 0, 170],
    [FIELD, 0, FIELD - 50, 0],
    [0, FIELD, 0, FIELD - 50],
  ] as const) {
    const shade = pen.createLinearGradient(x0, y0, x1, y1);
    shade.addColorStop(0, faded(palette.blue, 0.3));
    shade.addColorStop(1, faded(palette.blue, 0));
    pen.fillStyle = shade;
    pen.fillRect(0, 0, FIELD, FIELD);
  }
}
