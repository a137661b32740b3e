import type { Game } from "../../../core/game.ts";
import { CLASSIC, optionsSchema } from "./options.ts";
import { type Bombs, commandSchema, isEvil } from "./state.ts";
import { start, step } from "./step.ts";

const bombs: Game<Bombs> = {
  id: "bombs",
  version: 1,
  better: "higher",
  quitRanks: true,
  modes: { classic: { options: CLASSIC } },
  options: optionsSchema,
  command: commandSchema,
  prepare: (options) => options,
  start,
  step,
  over: (state) => !state.things.some(isEvil),
  standings: (_options, { score, time, dropped }) => [
    { score, tieBreak: [time, dropped], stars: [300, 800, 1200].filter((s) => score >= s).length },
  ],
  bots: async () => (await import("./bots.ts")).bots,
};

export default bombs;
