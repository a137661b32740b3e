import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import envPaths from "env-paths";
import { InputError } from "../../core/input-error.ts";
import { type Location, ScoreDatabase, scoreFile } from "../../server/database.ts";
import { reason } from "../../server/reason.ts";

/** Adds the flags that say where the scores are. */
export function withLocation(command: Command): Command {
  const data = new Option("--data <dir>", "the folder of the score file")
    .default(envPaths("carom", { suffix: "" }).data)
    .env("CAROM_DATA");
  const url = new Option("--database-url <url>", "keep the scores in PostgreSQL instead").env(
    "CAROM_DATABASE_URL",
  );
  return command
    .addOption(data)
    .addOption(url)
    .hook("preAction", () => {
      // A folder that was typed outranks a database that the environment names.
      const sources = ["data", "databaseUrl"].map((name) => command.getOptionValueSource(name));
      if (sources[0] === "cli" && sources[1] === "env")
        command.setOptionValue("databaseUrl", undefined);
    });
}

/** Lends the database to `work`, making it if need be. */
export async function withDatabase<T>(
  location: Location,
  work: (database: ScoreDatabase) => Promise<T>,
): Promise<T> {
  const database = await ScoreDatabase.open(location);
  try {
    return await work(database);
  } catch (error) {
    // Drivers' errors carry a code, such as SQLITE_FULL. One with none is a fault of ours.
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError(`Cannot use the scores in ${database.place}: ${reason(error)}.`);
  } finally {
    await database.close();
  }
}

/** Whether there is anything to open. Looking in a mistyped folder should not make a file there. */
export function hasScores(location: Location): boolean {
  const file = scoreFile(location);
  if (location.databaseUrl || existsSync(file)) return true;
  console.error(`There is no score file at ${file}.`);
  return false;
}
