import { Command } from "commander";
import { seatBots } from "../../core/bot.ts";
import { at } from "../../core/data.ts";
import { InputError } from "../../core/input-error.ts";
import { recordReplay } from "../../core/replay.ts";
import { Run } from "../../core/run.ts";
import { count } from "../../games/minigolf/rules/file/diagnostics.ts";
import minigolf from "../../games/minigolf/rules/index.ts";
import type { Minigolf } from "../../games/minigolf/rules/state.ts";
import { writeOutput } from "../files.ts";
import { jsonFlag } from "../flags.ts";
import { playableFile } from "./course-file.ts";

interface Solved {
  readonly name: string;
  readonly par: number;
  readonly strokes: number;
  /** Set where no way to the cup was found. The strokes are then the cost of giving up. */
  readonly gaveUp?: true;
}

export const solve = new Command("solve")
  .description("look for the fewest strokes on each hole of a course")
  .argument("<file>", "a course file")
  .option("--out <replay>", "write the round as a replay")
  .addOption(jsonFlag())
  .action(async (file, { out, json = false }: { out?: string; json?: boolean }) => {
    const run = new Run(minigolf, { options: { course: (await playableFile(file)).text } });
    const holes = await playRound(run);
    console.log(json ? JSON.stringify({ holes }) : scorecard(holes));
    if (out !== undefined) await writeOutput(out, `${JSON.stringify(recordReplay(run))}\n`);
    const unsolved = holes.flatMap(({ gaveUp }, index) => (gaveUp ? [index + 1] : []));
    if (unsolved.length > 0) {
      throw new InputError(
        `Found no way to the cup on hole ${unsolved.join(", ")}. Look for a gap narrower than the ball, or a climb too high.`,
      );
    }
  });

/** The strokes reported are the game's own, from playing what the solver finds. */
async function playRound(run: Run<Minigolf>): Promise<Solved[]> {
  at(run.players, 0).bot = "solver";
  const decide = seatBots(run, await minigolf.bots());
  const { holes } = run.world;
  const solved: Solved[] = [];
  while (!run.finished) {
    for (const event of run.step(decide())) {
      if (event.type !== "holed" && event.type !== "gaveUp") continue;
      const { name, par } = at(holes, solved.length);
      const { strokes } = event;
      solved.push({ name, par, strokes, ...(event.type === "gaveUp" && { gaveUp: true }) });
      const found = event.type === "holed" ? count(strokes, "stroke") : "no way found";
      console.error(`Hole ${solved.length} of ${holes.length}: ${found}`);
    }
  }
  return solved;
}

function scorecard(holes: readonly Solved[]): string {
  const row = (hole: unknown, par: unknown, strokes: unknown, name: string): string =>
    `${String(hole).padStart(5)}${String(par).padStart(5)}${String(strokes).padStart(9)}  ${name}`.trimEnd();
  const total = (of: "par" | "strokes"): number => holes.reduce((sum, hole) => sum + hole[of], 0);
  return [
    row("Hole", "Par", "Strokes", "Name"),
    ...holes.map(({ name, par, strokes, gaveUp }, index) =>
      row(index + 1, par, strokes, gaveUp ? `${name} (given up)` : name),
    ),
    row("Total", total("par"), total("strokes"), ""),
  ].join("\n");
}
