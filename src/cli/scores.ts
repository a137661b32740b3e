import { Command } from "commander";
import { exportScores } from "./scores/export.ts";
import { importFile } from "./scores/import.ts";
import { list } from "./scores/list.ts";
import { remove } from "./scores/remove.ts";

export const scores = new Command("scores")
  .description("look after the high-score tables")
  .addCommand(list)
  .addCommand(exportScores)
  .addCommand(importFile)
  .addCommand(remove);
