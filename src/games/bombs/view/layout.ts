import type { Size } from "../../../stage/view.ts";
import { FIELD } from "../rules/options.ts";

/** The shaft's walls, around the square in which things drift. */
export const RIM = 30;
const SHAFT = FIELD + 2 * RIM;

export interface Layout extends Size {
  /** The side view's box, measured from the square's top left corner. */
  readonly side: Size & { readonly x: number; readonly y: number };
}

const BESIDE: Layout = {
  width: SHAFT + 250,
  height: SHAFT,
  side: { x: FIELD + RIM, y: -RIM, width: 250, height: SHAFT },
};
const BELOW: Layout = {
  width: SHAFT,
  height: SHAFT + 600,
  side: { x: -RIM, y: FIELD + RIM, width: SHAFT, height: 600 },
};

export function layoutFor({ width, height }: Size): Layout {
  return width > height ? BESIDE : BELOW;
}
