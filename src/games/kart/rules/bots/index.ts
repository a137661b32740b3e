import { type Bots, IDLE } from "../../../../core/bot.ts";
import type { Kart } from "../state.ts";
import { expertMover, noviceMover } from "./classic.ts";
import { expertDriver, noviceDriver } from "./drive.ts";

export const bots: Bots<Kart> = {
  idle: IDLE,
  novice: {
    sit: (world, _seat, random) =>
      world.options.handling ? noviceDriver(world, random) : noviceMover(world, random),
  },
  expert: {
    sit(world) {
      const { handling } = world.options;
      return handling ? expertDriver(world, handling) : expertMover(world);
    },
  },
};
