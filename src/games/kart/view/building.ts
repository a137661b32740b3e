import { at } from "../../../core/data.ts";
import type { Options } from "../rules/options.ts";

export const HEIGHT = 5.4;
/** The walls are a row of bays this long. Lamps and sunlight repeat every second one. */
export const BAY = 4;
export const PERIOD = 2 * BAY;
/** The building goes on behind the start, for the camera to stand in. */
export const REAR = -PERIOD;
export const ALCOVE_DEPTH = 1.7;

export type BayKind = "window" | "door" | "ladder" | "swatches" | "alcove";

/** One length of one side wall. */
export interface Bay {
  readonly kind: BayKind;
  /** -1 on the left, 1 on the right. */
  readonly side: number;
  /** Of its middle. */
  readonly y: number;
  readonly index: number;
}

const LEFT: readonly BayKind[] = ["window", "ladder", "window", "alcove", "window", "door"];
const RIGHT: readonly BayKind[] = [
  "alcove",
  "swatches",
  "door",
  "ladder",
  "alcove",
  "door",
  "swatches",
];

/** Nothing in a bay stands on the floor that the kart can reach. */
export function baysOf({ length }: Options): Bay[] {
  return Array.from({ length: Math.ceil((length - REAR) / BAY) }, (_, index) => {
    const y = REAR + (index + 0.5) * BAY;
    return [
      { kind: at(LEFT, index % LEFT.length), side: -1, y, index },
      { kind: at(RIGHT, index % RIGHT.length), side: 1, y, index },
    ];
  }).flat();
}
