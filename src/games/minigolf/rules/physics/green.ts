import type { Hole } from "../course.ts";
import { type Layout, layOut } from "./layout.ts";
import { TUNING, type Tuning } from "./tuning.ts";

/** A hole made ready to roll on. */
export interface Green extends Layout {
  readonly hole: Hole;
  readonly tuning: Tuning;
}

const layouts = new WeakMap<Hole, Layout>();

/** Cheap to call again: a hole is laid out only once. */
export function greenOf(hole: Hole, tuning: Tuning = TUNING): Green {
  const layout = layouts.get(hole) ?? layOut(hole);
  layouts.set(hole, layout);
  return { floors: layout.floors, pieces: layout.pieces, hole, tuning };
}
