// npm run bench golfers [ROUNDS] [FILE...]
// How the solver and each strength of computer player score on courses, and how long they think.
import { readdirSync, readFileSync } from "node:fs";
import { playOut } from "../src/core/bot.ts";
import { Run } from "../src/core/run.ts";
import { decodeText } from "../src/core/text.ts";
import minigolf from "../src/games/minigolf/rules/index.ts";
import { SKILLS } from "../src/games/minigolf/rules/solver/choose.ts";
import { cpuSeconds } from "./support/clock.ts";

const [rounds = "4", ...named] = process.argv.slice(2);
const builtIn = readdirSync("courses").filter((name) => name.endsWith(".golf"));

for (const file of named.length > 0 ? named : builtIn.map((name) => `courses/${name}`)) {
  const options = { course: decodeText(readFileSync(file)) };
  const { holes } = new Run(minigolf, { options }).world;
  console.log(
    `${file}: ${holes.length} holes, par ${holes.reduce((sum, { par }) => sum + par, 0)}`,
  );
  for (const bot of [...Object.keys(SKILLS), "solver"]) {
    const start = cpuSeconds();
    const scores: number[] = [];
    for (let seed = 1; seed <= (bot === "solver" ? 1 : Number(rounds)); seed++) {
      scores.push((await playOut(new Run(minigolf, { options, seed }), bot)).score);
    }
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const seconds = (cpuSeconds() - start) / scores.length;
    console.log(
      `  ${bot}: ${mean.toFixed(1)} against par (${Math.min(...scores)} to ${Math.max(...scores)}), ` +
        `${seconds.toFixed(1)} s of CPU a round`,
    );
  }
}
