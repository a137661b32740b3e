import { Command } from "commander";
import { playOut, TICKS_PER_HOUR } from "../core/bot.ts";
import type { Game } from "../core/game.ts";
import { MAX_SEED } from "../core/random.ts";
import { MAX_REPLAY_TICKS, recordReplay } from "../core/replay.ts";
import { Run } from "../core/run.ts";
import { gameIds, loadGame } from "../games/index.ts";
import { playableFile } from "./course/course-file.ts";
import { writeOutput } from "./files.ts";
import { jsonFlag, wholeNumber } from "./flags.ts";
import { report } from "./report.ts";

interface Flags {
  mode?: string;
  level?: number;
  seed?: number;
  bot: string;
  course?: string;
  maxTicks: number;
  out?: string;
  json?: boolean;
}

export const play = new Command("play")
  .description("let a bot play a game")
  .argument("<game>", gameIds.join(", "))
  .option("--mode <mode>", "the way to play (default: classic)")
  .option("--level <n>", "the level, in a mode that has them", wholeNumber(1, 1000))
  .option("--seed <n>", "the seed (default: 1)", wholeNumber(0, MAX_SEED))
  .option("--bot <name>", "idle, novice or expert", "expert")
  .option("--course <file>", "the course, in minigolf (default: the first built-in one)")
  .option("--max-ticks <n>", "stop here", wholeNumber(0, MAX_REPLAY_TICKS), TICKS_PER_HOUR)
  .option("--out <file>", "write the replay")
  .addOption(jsonFlag())
  .action(async (id: string, flags: Flags) => {
    const { mode, level, seed, bot, course, maxTicks, out, json = false } = flags;
    const game = await loadGame(id);
    const options = course === undefined ? {} : await courseOption(game, course);
    const run = await playOut(new Run(game, { mode, level, seed, options }), bot, maxTicks);
    if (out !== undefined) await writeOutput(out, `${JSON.stringify(recordReplay(run))}\n`);
    report(run, json);
  });

async function courseOption(game: Game, file: string): Promise<{ course: string }> {
  if (!Object.values(game.modes).some(({ options }) => "course" in options)) {
    play.error(`error: ${game.id} has no courses, so --course does not apply to it`);
  }
  return { course: (await playableFile(file)).text };
}
