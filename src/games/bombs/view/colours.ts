import { at } from "../../../core/data.ts";

/** From the top level down: three yellows and two purples, each darker than the last. */
const LEVEL_COLOURS = ["#fff08f", "#ffcf33", "#df9f14", "#a06ee0", "#5b2c9f"];

export const HIT_COLOUR = "#171210";

export function levelColour(level: number): string {
  return at(LEVEL_COLOURS, Math.min(level, LEVEL_COLOURS.length - 1));
}
