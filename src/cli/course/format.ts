import { Command } from "commander";
import { writeCourse } from "../../games/minigolf/rules/file/write.ts";
import { writeOutput } from "../files.ts";
import { playableFile } from "./course-file.ts";

export const format = new Command("format")
  .description("print a course file tidily, keeping its comments and unknown commands")
  .argument("<file>", "a course file")
  .option("--out <file>", "write it to this file, which may be the same one")
  .action(async (file, { out }: { out?: string }) => {
    const text = writeCourse((await playableFile(file)).draft);
    if (out === undefined) process.stdout.write(text);
    else await writeOutput(out, text);
  });
