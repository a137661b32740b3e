import * as v from "valibot";
import { integer, list, real } from "../../../core/schemas.ts";
import { LIMITS } from "./model.ts";

/** All that a level decides. */
const level = v.strictObject({
  hunterSpring: real(0, LIMITS.hunterSpring),
  hunterFriction: real(0, LIMITS.hunterFriction),
  hunterLead: real(0, LIMITS.hunterLead),
  guardSpring: real(0, LIMITS.guardSpring),
  guardFriction: real(0, LIMITS.guardFriction),
  guardLead: real(0, LIMITS.guardLead),
  guardLeash: real(0, LIMITS.guardLeash),
});

const range = (most: number): v.GenericSchema<unknown, [number, number]> =>
  v.strictTuple([real(0, most), real(0, most)]);

export const optionsSchema = v.strictObject({
  push: real(0, LIMITS.push),
  drag: real(0, LIMITS.drag),
  reach: real(0, LIMITS.reach),
  homeRadius: real(0.1, 10),
  /** How far from the prey a round places home and the predators. */
  homeDistance: range(1000),
  predatorDistance: range(1000),
  /** Radians off the way home: one predator to the left, and one to the right. */
  predatorBearing: range(Math.PI),
  /** The last has no end. */
  levels: v.pipe(list(level, 20), v.minLength(1)),
  firstLevel: integer(1, 20),
  /** A run of this many wins pays the bonus, and leads to the next level. */
  winsToRise: integer(1, 20),
  bonus: integer(0, 1e6),
  lossClearsWins: v.boolean(),
  /** This many losses in a row end the game. Null is never. */
  lossesToEnd: v.nullable(integer(1, 20)),
  /** How many rounds to win, in all, for each star of the results. */
  winsForStars: list(integer(1, 1000), 3),
  /** Whether commands may change the model, and place everyone afresh. */
  lab: v.boolean(),
});

export type Level = v.InferOutput<typeof level>;
export type Options = v.InferOutput<typeof optionsSchema>;
