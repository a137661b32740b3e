import { expect, test } from "vitest";
import { playOut } from "../../../core/bot.ts";
import { TICKS_PER_HOUR } from "../../../core/game.ts";
import { Run } from "../../../core/run.ts";
import { bots } from "./bots.ts";
import chase from "./index.ts";
import { blindRoutes, winRate } from "./trials.testing.ts";

// bench/homeward.ts measures the same over 1,000 rounds.

test("standing still loses three rounds, and the game", async () => {
  const run = await playOut(new Run(chase), "idle");
  expect(run.state).toMatchObject({ phase: "over", round: 3, score: 0 });
});

test("heading straight home wins level 1, half of level 2, and not level 3", () => {
  const [first, second, third] = [1, 2, 3].map((level) => winRate(bots.novice, level, 200));
  expect(first).toBeGreaterThanOrEqual(0.9);
  expect(second).toBeGreaterThanOrEqual(0.45);
  expect(second).toBeLessThanOrEqual(0.75);
  expect(third).toBeLessThan(0.25);
});

test.each([1, 2, 3])("looking ahead wins level %i", (level) => {
  expect(winRate(bots.expert, level, 60)).toBeGreaterThanOrEqual(0.95);
});

test("on level 3, no route that ignores the predators wins over 35%", () => {
  // These are the most promising of those that the benchmark tries.
  const routes = blindRoutes([0.5, 0.7, 0.9], [4, 4.5]);
  const best = Math.max(...routes.map(({ bot }) => winRate(bot, 3, 120)));
  expect(best).toBeGreaterThan(0);
  expect(best).toBeLessThanOrEqual(0.35);
});

test("half an hour of play leaves the state no larger", async () => {
  const run = new Run(chase);
  const size = () =>
    JSON.stringify(run.state, (_, value) => (typeof value === "number" ? 0 : value));
  const before = size().length;
  await playOut(run, "expert", TICKS_PER_HOUR / 2);
  expect(run.state.round).toBeGreaterThan(100);
  expect(Math.abs(size().length - before)).toBeLessThan(10);
});
