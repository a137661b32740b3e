import type { Game } from "../../../core/game.ts";
import { modes } from "./modes.ts";
import { optionsSchema } from "./options.ts";
import { type Crossing, commandSchema } from "./state.ts";
import { start, step } from "./step.ts";
import { prepare } from "./world.ts";

const crossing: Game<Crossing> = {
  id: "crossing",
  version: 1,
  better: "higher",
  quitRanks: true,
  modes,
  options: optionsSchema,
  command: commandSchema,
  prepare,
  start,
  step,
  over: (state) => state.phase !== "playing",
  standings: ({ stars }, { pedestrians }) =>
    pedestrians.map(({ score, hits, scoredAt }) => ({
      score,
      tieBreak: [hits, scoredAt],
      stars: stars.filter((needed) => score >= needed).length,
    })),
  agent: async () => (await import("./agent.ts")).agent,
  bots: async () => (await import("./bots.ts")).bots,
};

export default crossing;
