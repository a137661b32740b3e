import { Command } from "commander";
import { playOut, TICKS_PER_HOUR } from "../core/bot.ts";
import { MAX_SEED } from "../core/random.ts";
import { MAX_REPLAY_TICKS, recordReplay } from "../core/replay.ts";
import { Run } from "../core/run.ts";
import { gameIds, loadGame } from "../games/index.ts";
import { writeOutput } from "./files.ts";
import { jsonFlag, wholeNumber } from "./flags.ts";
import { report } from "./report.ts";

interface Flags {
  mode?: string;
  level?: number;
  seed?: number;
  bot: string;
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
  .option("--max-ticks <n>", "stop here", wholeNumber(0, MAX_REPLAY_TICKS), TICKS_PER_HOUR)
  .option("--out <file>", "write the replay")
  .addOption(jsonFlag())
  .action(async (id: string, { mode, level, seed, bot, maxTicks, out, json = false }: Flags) => {
    const run = await playOut(new Run(await loadGame(id), { mode, level, seed }), bot, maxTicks);
    if (out !== undefined) await writeOutput(out, `${JSON.stringify(recordReplay(run))}\n`);
    report(run, json);
  });
