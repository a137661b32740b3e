import { Command } from "commander";
import { check } from "./check.ts";
import { draw } from "./draw.ts";
import { format } from "./format.ts";
import { generate } from "./generate.ts";
import { solve } from "./solve.ts";

export const course = new Command("course")
  .description("work with minigolf course files")
  .addCommand(check)
  .addCommand(solve)
  .addCommand(generate)
  .addCommand(format)
  .addCommand(draw);
