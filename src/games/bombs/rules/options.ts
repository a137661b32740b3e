import * as v from "valibot";
import { integer, list, real } from "../../../core/schemas.ts";

/** The side of the square field. Lengths are in these units, and speeds in units a second. */
export const FIELD = 1000;
/** Levels are numbered downwards from 0, and the ground is one past the last. */
export const GROUND = 5;
export const FIRST_EVIL_LEVEL = 3;

export const optionsSchema = v.strictObject({
  /** How many things start on each level. */
  things: list(integer(0, 20), GROUND),
  thingSize: real(10, 300),
  slowest: real(0, 1000),
  fastest: real(0, 1000),
  bombSize: real(1, 300),
  ticksPerLevel: integer(1, 300),
  /** What a thing on each level is worth. */
  points: list(integer(-1000, 1000), GROUND),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const CLASSIC: Options = {
  things: [4, 4, 4, 4, 4],
  thingSize: 70,
  slowest: 45,
  fastest: 110,
  bombSize: 30,
  ticksPerLevel: 36,
  points: [-100, -100, -100, 100, 200],
};
