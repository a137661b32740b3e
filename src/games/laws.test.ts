import { describe, expect, test } from "vitest";
import { playOut, seatBots } from "../core/bot.ts";
import { Playback, verifyReplay } from "../core/playback.ts";
import { readReplay, recordReplay } from "../core/replay.ts";
import { Run } from "../core/run.ts";
import { isStandard } from "../core/setup.ts";
import { gameIds, loadGame } from "./index.ts";

// What the core needs of every game, checked on every mode of every game in the list.

const TICKS = 1500;
const games = await Promise.all(gameIds.map((id) => loadGame(id)));
const modes = games.flatMap((game) =>
  Object.keys(game.modes).map((mode) => [game.id, mode, game] as const),
);

test.each(games)("$id has a classic mode and the three bots", async (game) => {
  expect(game.modes).toHaveProperty("classic");
  expect(Object.keys(await game.bots())).toEqual(
    expect.arrayContaining(["idle", "novice", "expert"]),
  );
});

describe.each(modes)("%s, %s", (_id, mode, game) => {
  const played = () => playOut(new Run(game, { mode, seed: 7 }), "novice", TICKS);

  test("every level starts, with standard options", () => {
    for (const level of game.modes[mode].levels?.map((_, index) => index + 1) ?? [undefined]) {
      const run = new Run(game, { mode, level });
      expect([run.finished, isStandard(game, run.setup)]).toEqual([false, true]);
    }
  });

  test("the same seed and bot give the same run, and its replay verifies", async () => {
    const [first, second] = [await played(), await played()];
    expect(second.hash()).toBe(first.hash());
    const file = JSON.stringify(recordReplay(first));
    expect(verifyReplay(game, readReplay(file)).state).toEqual(first.state);
  });

  test("commands hold no fractions", async () => {
    const commands = (await played()).commands();
    expect(commands.length).toBeGreaterThan(0);
    expect(JSON.stringify(commands)).not.toMatch(/\d\.\d/);
  });

  test("the state is all that changes, and survives JSON at any tick", async () => {
    const replay = recordReplay(await played());
    const playback = new Playback(game, replay);
    const { run } = playback;
    while (!playback.ended) {
      if (run.tick % 37 === 0) {
        run.restore({ ...run.snapshot(), state: JSON.parse(JSON.stringify(run.state)) });
      }
      playback.step();
    }
    expect(run.hash()).toBe(replay.hash);
    playback.seek(3);
    playback.seek(replay.ticks);
    expect(run.hash()).toBe(replay.hash);
  });

  test("bots leave the state alone, and so does a tick spent waiting", async () => {
    const run = new Run(game, { mode, seed: 7 });
    for (const player of run.players) player.bot = "novice";
    const decide = seatBots(run, await game.bots());
    while (!run.finished && run.tick < TICKS / 3) {
      const before = JSON.stringify(run.state);
      const commands = decide();
      if (game.waiting?.(run.state)) run.step();
      expect(JSON.stringify(run.state)).toBe(before);
      run.step(commands);
    }
  });
});
