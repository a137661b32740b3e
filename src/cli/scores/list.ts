import { Command } from "commander";
import { named } from "../../core/input-error.ts";
import { MAX_SEED } from "../../core/random.ts";
import { loadGame } from "../../games/index.ts";
import { inert } from "../../scores/name.ts";
import { type Entry, TABLE_LENGTH, type Table } from "../../scores/store.ts";
import type { Location, ScoreDatabase } from "../../server/database.ts";
import { jsonFlag, wholeNumber } from "../flags.ts";
import { hasScores, withDatabase, withLocation } from "./location.ts";

interface Flags extends Location, Partial<Table> {
  limit: number;
  json?: boolean;
}

export const list = withLocation(new Command("list"))
  .description("show the top of each table")
  .argument("[game]", "the same as --game")
  .option("--game <game>", "this game only")
  .option("--mode <mode>", "this mode only")
  .option("--level <n>", "this level only", wholeNumber(1, 1e6))
  .option("--venue <id>", "this course only")
  .option("--seed <n>", "this seed only: a challenge's table", wholeNumber(0, MAX_SEED))
  .option("--bots", "the bots' tables only")
  .option("--no-bots", "the people's tables only")
  .option("--limit <n>", "how many of each table", wholeNumber(1, 1e9), TABLE_LENGTH)
  .addOption(jsonFlag())
  .action(async (argument: string | undefined, given: Flags) => {
    const flags = { ...given, game: argument ?? given.game };
    if (flags.game !== undefined) {
      const { id, modes } = await loadGame(flags.game);
      if (flags.mode !== undefined) named(modes, flags.mode, `${id} mode`);
    }
    if (!hasScores(flags)) return;
    const tops = await withDatabase(flags, (database) => topsOf(database, flags));
    if (flags.json) for (const entry of tops.flat()) console.log(JSON.stringify(entry));
    else console.log(tops.map(drawn).join("\n\n") || "No scores yet.");
  });

async function topsOf(database: ScoreDatabase, flags: Flags): Promise<Entry[][]> {
  const { level, venue, seed, limit } = flags;
  const tops: Entry[][] = [];
  for (const { game, mode } of await database.tables()) {
    if (game !== (flags.game ?? game) || mode !== (flags.mode ?? mode)) continue;
    for (const bots of flags.bots === undefined ? [false, true] : [flags.bots]) {
      tops.push(await database.top({ game, mode, level, venue, seed, bots }, limit));
    }
  }
  return tops.filter((top) => top.length > 0);
}

/** Names come last: they are of any width, and may run from right to left. */
function drawn(top: readonly Entry[]): string {
  const lines = top.flatMap(({ id, game, mode, level, venue, bot, score, date, name }, index) => {
    const notes = [level && `level ${level}`, venue?.name, bot && `${bot} bot`].filter(Boolean);
    const figures = String(index + 1).padStart(4) + String(score).padStart(10);
    const who = notes.length > 0 ? `${name} (${notes.join(", ")})` : name;
    const line = `${figures}  ${date.slice(0, 10)}  ${id}  ${inert(who)}`;
    return index === 0 ? [`${game} ${mode}${bot === undefined ? "" : ", bots"}`, line] : [line];
  });
  return lines.join("\n");
}
