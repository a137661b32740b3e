import type { Bot, Bots } from "../../../../core/bot.ts";
import { at } from "../../../../core/data.ts";
import { MAX_SEED, wholeNumber } from "../../../../core/random.ts";
import { TICKS_TO_DWELL } from "../../../../stage/session.ts";
import { type Command, PHASE_STEPS, type ShotCommand } from "../../rules/commands.ts";
import type { Situation } from "../../rules/solver/choose.ts";
import type { Minigolf, World } from "../../rules/state.ts";
import { isHopeless, situationOf } from "../../rules/turn.ts";
import { think } from "./think.ts";

/** Long enough to see the aim swing round. */
const TICKS_TO_LINE_UP = 45;

/** The shot that a computer player is about to play, so that the scene can show it lining up. */
export const intentions = new WeakMap<World, ShotCommand>();
const botsSeated = new WeakMap<World, number>();

type Choice = (situation: Situation, strokes: number) => Promise<Command | undefined>;

/** Says nothing until its answer has come, and the windmills are where it wants them. */
function thinker(choose: Choice): Bot<Minigolf> {
  return {
    sit(world, seat, random) {
      botsSeated.set(world, (botsSeated.get(world) ?? 0) + 1);
      let turn: { key: string; asked: number; ready: number; command?: Command } | undefined;
      return {
        decide(state) {
          if (state.phase === "description" || state.phase === "scorecard") {
            // With a person in any seat, the dialogs are theirs to close.
            return seat === 0 && botsSeated.get(world) === world.options.players
              ? [{ type: "ok" }]
              : [];
          }
          if (state.phase !== "aiming" || state.turn !== seat) {
            turn = undefined;
            return [];
          }
          if (isHopeless(world, state)) return [{ type: "giveUp" }];
          const { strokes } = at(state.golfers, seat);
          const key = [state.hole, strokes].join();
          // The windmills turn on while the session dwells, before it asks a bot.
          const windmills = state.windmills + TICKS_TO_DWELL + TICKS_TO_LINE_UP;
          if (turn?.key !== key) {
            const situation = situationOf(world, state, wholeNumber(random, 0, MAX_SEED));
            const own: NonNullable<typeof turn> = { key, asked: 0, ready: 0 };
            turn = own;
            void choose({ ...situation, windmills }, strokes).then((command) => {
              own.command = command;
            });
          }
          const { command } = turn;
          turn.asked++;
          if (command?.type !== "shot") return command ? [command] : [];
          intentions.set(world, command);
          const wait =
            at(world.holes, state.hole).windmills.length > 0 ? ticksUntil(command, windmills) : 0;
          if (++turn.ready < TICKS_TO_LINE_UP || turn.asked < TICKS_TO_LINE_UP + wait) return [];
          return [command];
        },
      };
    },
  };
}

/** A hand that errs may be a little early, and does not wait a whole cycle for that. */
function ticksUntil({ phase }: ShotCommand, now: number): number {
  return phase - now - PHASE_STEPS * Math.round((phase - now) / PHASE_STEPS);
}

export const bots: Bots<Minigolf> = {
  idle: thinker(async () => undefined),
  novice: thinker((situation) => think("choose", situation, "novice")),
  amateur: thinker((situation) => think("choose", situation, "amateur")),
  expert: thinker((situation) => think("choose", situation, "expert")),
  solver: thinker(
    async (situation, strokes) =>
      (await think("solve", situation))?.[strokes] ?? { type: "giveUp" },
  ),
};
