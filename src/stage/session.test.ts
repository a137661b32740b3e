import { afterEach, expect, test } from "vitest";
import { playOut } from "../core/bot.ts";
import { Playback } from "../core/playback.ts";
import { recordReplay } from "../core/replay.ts";
import { Run } from "../core/run.ts";
import bombs from "../games/bombs/rules/index.ts";
import minigolf from "../games/minigolf/rules/index.ts";
import { Session } from "./session.ts";
import { changeSettings } from "./settings.ts";

const drop = { type: "drop", x: 1, y: 2 };
const assists = ({ run }) => [...run.players[0].assists];

afterEach(() => changeSettings({ speed: 1 }));

test("a 30, 60 or 144 Hz display gives the same speed and the same result", async () => {
  const bots = await bombs.bots();
  const results = [30, 60, 144].map((hertz) => {
    const run = new Run(bombs);
    run.players[0].bot = "novice";
    const session = new Session(run, bots);
    for (let frame = 0; frame < 10 * hertz; frame++) session.advance(1 / hertz);
    return [run.tick, run.hash()];
  });
  const unwatched = await playOut(new Run(bombs), "novice", 600);
  expect(results).toEqual(Array(3).fill([600, unwatched.hash()]));
});

test("the picture lies between the last two ticks", () => {
  const session = new Session(new Run(bombs));
  session.advance(2.25 / 60);
  expect([session.previous.time, session.state.time]).toEqual([1, 2]);
  expect(session.alpha).toBeCloseTo(0.25);
});

test("a pause stops the clock, takes no commands, and is no assist", () => {
  const session = new Session(new Run(bombs));
  session.paused = true;
  session.send(drop);
  session.advance(0.25);
  session.paused = false;
  session.advance(1 / 60);
  expect([session.run.tick, session.state.dropped, assists(session)]).toEqual([1, 0, []]);
});

test("more commands than one tick takes are kept for the next", () => {
  const session = new Session(new Run(bombs));
  for (let count = 0; count < 200; count++) session.send(drop);
  session.advance(2 / 60);
  expect(session.state.dropped).toBe(200);
});

test("a single step pauses, plays exactly one tick, and is an assist", () => {
  const session = new Session(new Run(bombs));
  session.step();
  session.advance(0.25);
  expect([session.run.tick, session.paused, assists(session)]).toEqual([1, true, ["step"]]);
});

test("a slowed game runs slower, and is an assist", () => {
  changeSettings({ speed: 0.5 });
  const session = new Session(new Run(bombs));
  session.advance(0.2);
  expect([session.run.tick, assists(session)]).toEqual([6, ["slow"]]);
});

test("going back in a live game forgets the commands since, and is an assist", () => {
  const session = new Session(new Run(bombs));
  session.advance(0.1);
  const before = session.run.hash();
  session.send(drop);
  session.advance(0.1);
  session.seek(6, new Playback(bombs, recordReplay(session.run)));
  expect([session.run.hash(), session.run.commands(), assists(session)]).toEqual([
    before,
    [],
    ["rewind"],
  ]);
});

test("a waiting game spends no ticks, and a command wakes it even from a pause", () => {
  const session = new Session(new Run(minigolf));
  session.advance(100);
  session.paused = true;
  session.send({ type: "ok" });
  session.advance(100);
  expect([session.run.tick, session.state.phase, assists(session)]).toEqual([1, "aiming", []]);
});

test("a replay plays to its end whatever is pressed", async () => {
  const replay = recordReplay(await playOut(new Run(bombs), "expert"));
  const session = new Session(new Playback(bombs, replay));
  session.send(drop);
  session.quit();
  session.advance(600);
  expect([session.ended, session.run.hash()]).toEqual([true, replay.hash]);
});
