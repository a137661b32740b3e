import * as v from "valibot";
import { TICKS_PER_HOUR } from "../../../core/game.ts";
import { integer, list, real } from "../../../core/schemas.ts";
import { KINDS } from "./vehicles.ts";

export const SHORTEST_SIDE = 100;
export const LONGEST_SIDE = 4000;

/** A number that goes from its first value to its last as the game gets harder. */
function ramp(min: number, max: number): v.GenericSchema<Ramp> {
  return v.strictObject({ first: real(min, max), last: real(min, max) });
}

export interface Ramp {
  first: number;
  last: number;
}

const side = integer(SHORTEST_SIDE, LONGEST_SIDE);
/** In widths of the field a second. */
const speed = real(0.05, 3);
const ground = v.picklist(["verge", "leftward", "rightward", "railway"]);

export const optionsSchema = v.strictObject({
  width: side,
  height: side,
  /** The rows above the verge where the pedestrian starts. All share the height equally. */
  rows: list(ground, 11),
  /** How many lanes' length the roads run on past each side of the field. */
  apron: real(0, 10),
  /** Where this is set there is no top edge: rows are laid ahead, and each one reached scores. */
  endless: v.nullable(
    v.strictObject({
      widestRoad: ramp(1, 6),
      railwayChance: ramp(0, 1),
      mostTrees: integer(0, 4),
    }),
  ),

  /** Each new vehicle is one of these. */
  fleet: v.pipe(list(v.strictObject({ kind: v.picklist(KINDS), speed }), 24), v.minLength(1)),
  /** The share by which lanes, and drivers within a lane, differ in speed. */
  speedSpread: real(0, 0.4),
  /** The score at which every ramp reaches its last value. */
  hardestAt: integer(1, 10_000),
  /** Multiplies every speed on the roads. */
  pace: ramp(0.2, 10),
  /** The most vehicles nose to tail. With null, a lane has a single vehicle that comes round again. */
  convoy: v.nullable(integer(1, 6)),
  /** The least time that a lane stays clear between convoys, or out of sight between passes. */
  gapSeconds: ramp(0, 10),
  train: v.strictObject({ speed, gapSeconds: real(0, 30), warningSeconds: real(0, 10) }),

  seats: integer(1, 2),
  hopTicks: integer(2, 60),
  /** How long a hit takes to bump a pedestrian back to the last verge. */
  tumbleTicks: integer(1, 300),
  /** The game ends after this many hits, at this score or after this time. Null is no limit. */
  lives: v.nullable(integer(1, 9)),
  goal: v.nullable(integer(1, 1000)),
  mostTicks: v.nullable(integer(1, TICKS_PER_HOUR)),
  /** The scores that earn one, two and three stars. */
  stars: list(integer(1, 10_000), 3),
});

export type Ground = v.InferOutput<typeof ground>;
export type Options = v.InferOutput<typeof optionsSchema>;
