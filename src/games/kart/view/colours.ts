import { at } from "../../../core/data.ts";
import { blend, palette } from "../../../stage/palette.ts";

const PAINTS = [
  blend(palette.water, palette.blue, 0.45),
  blend(palette.pink, palette.red, 0.3),
  palette.felt,
  palette.purple,
  palette.orange,
];

const EMULSIONS = [
  blend(palette.sky, palette.felt, 0.3),
  blend(palette.yellow, palette.paper, 0.2),
  blend(palette.pink, palette.orange, 0.3),
  blend(palette.sky, palette.water, 0.55),
  blend(palette.purple, palette.ice, 0.5),
];

export const STEEL = blend(palette.slate, palette.ice, 0.6);
export const DUST_SHEET = blend(palette.ice, palette.sky, 0.25);

/** Of a patch, or of anything else that is numbered. */
export function paintColour(index: number): string {
  return at(PAINTS, index % PAINTS.length);
}

/** What a corridor's walls are being painted. */
export function wallColour(corridor: number): string {
  return at(EMULSIONS, corridor % EMULSIONS.length);
}

/** Paint goes pale and matt as it dries. */
export function dried(colour: string): string {
  return blend(colour, palette.paper, 0.36);
}
