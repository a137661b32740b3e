import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { carom } from "../src/cli/carom.testing.ts";
import { gameIds, loadGame } from "../src/games/index.ts";

test.each(gameIds)("the example bot for %s does better than standing still", async (game) => {
  const play = async (bot) =>
    (await carom("play", game, "--bot", bot, "--max-ticks", "20000", "--json")).lines()[0];
  const [example, idle] = await Promise.all([play(`examples/${game}.mjs`), play("idle")]);
  // In minigolf and the kart, doing nothing costs nothing, but never finishes.
  if ((await loadGame(game)).quitRanks) expect(example.score).toBeGreaterThan(idle.score);
  else expect([example.finished, idle.finished]).toEqual([true, false]);
});

test("the learner gets several times better at Road Crossing", () => {
  const printed = execFileSync(process.execPath, ["examples/learner.mjs"], { encoding: "utf8" });
  const means = [...printed.matchAll(/: ([\d.]+) crossings/g)].map(([, mean]) => Number(mean));
  expect(means.at(-1)).toBeGreaterThan(4 * means[0]);
});

const hasPython = spawnSync("python3", ["--version"]).status === 0;

test.runIf(hasPython || process.env.CI)("the Python client plays Homeward", () => {
  const printed = execFileSync("python3", ["examples/client.py"], { encoding: "utf8" });
  expect(printed).toMatch(/scored [1-9]\d* in \d+ ticks/);
});
