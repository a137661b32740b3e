import * as v from "valibot";
import garden from "../../../../courses/garden.golf?raw";
import { integer, list } from "../../../core/schemas.ts";
import { MAX_HOLES } from "./file/limits.ts";
import { TUNING, tuningSchema } from "./physics/tuning.ts";

export const MAX_PLAYERS = 4;

export const optionsSchema = v.strictObject({
  /** The text of a course file, so that a replay stands without the file. */
  course: v.string(),
  players: integer(1, MAX_PLAYERS),
  /** A short round: the numbers of its holes, from 1, in the order played. Empty is all. */
  holes: list(integer(1, MAX_HOLES), MAX_HOLES),
  /** A hole that is given up costs at least par and this. */
  giveUpOverPar: integer(1, 100),
  /** Gives a hole up for a player who can no longer do better than that. */
  autoGiveUp: v.boolean(),
  retakes: v.boolean(),
  tuning: tuningSchema,
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const CLASSIC: Options = {
  course: garden,
  players: 1,
  holes: [],
  giveUpOverPar: 6,
  autoGiveUp: false,
  retakes: false,
  tuning: TUNING,
};
