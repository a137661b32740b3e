import { type Command, Option } from "commander";
import envPaths from "env-paths";

/** Adds the flags that say where the scores are. */
export function withLocation(command: Command): Command {
  const data = new Option("--data <dir>", "the folder of the score file")
    .default(envPaths("carom", { suffix: "" }).data)
    .env("CAROM_DATA");
  const url = new Option("--database-url <url>", "keep the scores in PostgreSQL instead").env(
    "CAROM_DATABASE_URL",
  );
  return command.addOption(data).addOption(url);
}
