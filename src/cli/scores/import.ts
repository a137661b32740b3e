import { Command } from "commander";
import { quoted } from "../../core/input-error.ts";
import { inert } from "../../core/untrusted.ts";
import { importScores, MAX_ARCHIVE_BYTES, readArchive } from "../../scores/archive.ts";
import type { Location } from "../../server/database.ts";
import { readInput } from "../files.ts";
import { jsonFlag } from "../flags.ts";
import { withDatabase, withLocation } from "./location.ts";

export const importFile = withLocation(new Command("import"))
  .description("add the scores of a JSON export, playing each again first")
  .argument("<file>", "an export, from this command or from the app")
  .addOption(jsonFlag())
  .action(async (file: string, flags: Location & { json?: boolean }) => {
    const scores = readArchive(await readInput(file, MAX_ARCHIVE_BYTES));
    const report = await withDatabase(flags, (database) => importScores(scores, database));
    const { added, known, refused } = report;
    for (const { entry, name, reason } of refused) {
      console.error(inert(`Entry ${entry}, ${quoted(name)}: ${reason}`));
    }
    const summary = `${added} added, ${known} already there, ${refused.length} refused.`;
    console.log(flags.json ? JSON.stringify(report) : summary);
    if (refused.length > 0) process.exitCode = 1;
  });
