import { expect, test } from "vitest";
import { playOut, seatBots } from "../../../core/bot.ts";
import { Run } from "../../../core/run.ts";
import { bots } from "./bots.ts";
import { box, courseText, grid } from "./holes.testing.ts";
import minigolf from "./index.ts";

const putt = { tiles: [box(0, 0, 1, 3)], tee: [0.5, 0.5], cup: [0.5, 2.5] };

test("the three strengths finish in order, the weakest over par and the strongest under", async () => {
  const dogLeg = {
    tiles: [...grid([0, 1], [0, 1, 3]), box(1, 0, 4, 1)],
    tee: [0.5, 2.5],
    cup: [3.5, 0.5],
  };
  const ledge = { ...putt, tiles: grid([0, 1], [0, 1, 2, 3], (_x, z) => (z > 1 ? 0.3 : 0)) };
  const course = courseText(...[putt, dogLeg, ledge].map((hole) => ({ ...hole, par: 2 })));
  const mean = async (bot, players) => {
    const run = await playOut(new Run(minigolf, { options: { course, players } }), bot);
    expect(run.finished).toBe(true);
    return run.standings().reduce((sum, { score }) => sum + score, 0) / players;
  };
  const [novice, amateur, expert] = [
    await mean("novice", 4),
    await mean("amateur", 4),
    await mean("expert", 2),
  ];
  expect(novice).toBeGreaterThan(Math.max(0, amateur));
  expect(expert).toBeLessThan(Math.min(0, amateur));
});

test("a bot gives up a hole that it cannot finish", async () => {
  const cliff = { ...putt, par: 2, tiles: grid([0, 1], [0, 1, 2, 3], (_x, z) => (z > 1 ? 4 : 0)) };
  const run = await playOut(
    new Run(minigolf, { options: { course: courseText(cliff) } }),
    "novice",
  );
  expect([run.finished, run.score]).toEqual([true, 6]);
});

test("the idle bot dismisses the description and never shoots", async () => {
  const run = await playOut(new Run(minigolf), "idle", 100);
  expect(run.commands()).toEqual([{ tick: 0, seat: 0, type: "ok" }]);
});

test("a bot leaves the dialogs, and the person's turn, to a person in the first seat", () => {
  const run = new Run(minigolf, { options: { course: courseText(putt), players: 2 } });
  run.players[1].bot = "novice";
  const decide = seatBots(run, bots);
  expect(decide()).toEqual([]);
  run.step([{ type: "ok" }]);
  expect(decide()).toEqual([]);
  run.step([{ type: "giveUp" }]);
  expect(decide()).toMatchObject([{ type: "shot", seat: 1 }]);
});
