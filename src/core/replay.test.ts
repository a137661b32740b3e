import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import bombs from "../games/bombs/rules/index.ts";
import { playOut } from "./bot.ts";
import { InputError } from "./input-error.ts";
import { Playback, verifyReplay } from "./playback.ts";
import { MAX_REPLAY_BYTES, readReplay, recordReplay } from "./replay.ts";
import { Run } from "./run.ts";
import { fuzzRuns } from "./seeded.testing.ts";

const replay = recordReplay(await playOut(new Run(bombs, { seed: 5 }), "novice"));
const text = JSON.stringify(replay);
const verify = (source) => verifyReplay(bombs, readReplay(source));
const [first, ...others] = replay.commands;

describe("a replay is refused, with the reason", () => {
  test.each([
    ["a changed score", { score: 5000 }, /claims score 5000, but playing it again gives \d+/],
    ["a changed seed", { seed: 6 }, /does not verify/],
    ["a changed hash", { hash: "0" }, /claims hash/],
    ["more ticks than it took", { ticks: replay.ticks + 1 }, /claims ticks/],
    ["a newer format", { format: 2 }, /format 2.*Update Carom/],
    ["newer rules", { rules: 99 }, /version 99 of the bombs rules/],
    ["another game", { game: "chess" }, /replay of "chess"/],
    ["an unknown mode", { mode: "constructor" }, /no bombs mode called "constructor"/],
    ["a missing seed", { seed: undefined }, /"seed" is missing/],
    [
      "a missing option",
      { options: { ...replay.options, bombSize: undefined } },
      /"bombSize" is missing/,
    ],
    ["an unknown option", { options: { ...replay.options, luck: 1 } }, /"luck" is unknown/],
    ["days of ticks", { ticks: 1e9 }, /"ticks" should be <=5184000/],
    ["commands out of order", { commands: [...others, first] }, /out of order/],
    ["a command after the end", { commands: [{ ...first, tick: replay.ticks }] }, /comes after/],
    [
      "a fraction in a command",
      { commands: [{ ...first, x: 0.5 }] },
      /tick \d+: "x" should be a whole number/,
    ],
    ["a flood of commands", { commands: Array(129).fill(first) }, /has over 128 commands/],
    ["a seed that would clear a terminal", { seed: "\x1b[2J" }, /not "\uFFFD\[2J"/],
    ["a seat that is not there", { commands: [{ ...first, seat: 1 }] }, /no seat 1/],
  ])("for %s", (_, change, reason) => {
    expect(() => verify(JSON.stringify({ ...replay, ...change }))).toThrow(reason);
  });

  test.each([
    ["cut short", text.slice(0, -9), /not JSON, or it was cut short/],
    ["mistyped", `{"format":1,}`, /not JSON.*at position 12/],
    ["of another kind", "[1]", /has no "format"/],
    ["too large", new Uint8Array(MAX_REPLAY_BYTES + 1), /limit of 32 MB/],
  ])("when it is %s", (_, file, reason) => {
    expect(() => verify(file)).toThrow(reason);
  });
});

test("a replay opens however an editor has saved it", () => {
  const pretty = `\ufeff${JSON.stringify(replay, null, "\t").replaceAll("\n", "\r\n")}\r\n`;
  for (const file of [
    pretty,
    Buffer.from(pretty),
    Buffer.from(pretty, "utf16le"),
    Buffer.from(pretty, "utf16le").swap16(),
  ]) {
    expect(verify(file).hash()).toBe(replay.hash);
  }
});

test("a replay still verifies after the defaults are retuned", () => {
  const retuned = {
    ...bombs,
    modes: { classic: { options: { ...bombs.modes.classic.options, bombSize: 99 } } },
  };
  expect(verifyReplay(retuned, replay).score).toBe(replay.score);
});

test("an option that was added since a replay was made stays absent from it", () => {
  const options = v.strictObject({ ...bombs.options.entries, wind: v.optional(v.number()) });
  const modes = { classic: { options: { ...bombs.modes.classic.options, wind: 3 } } };
  expect(verifyReplay({ ...bombs, options, modes }, replay).setup.options).toEqual(replay.options);
});

test("a run that goes on under newer rules is still recorded with the version that it began under", () => {
  const newer = { ...bombs, version: bombs.version + 1 };
  expect(recordReplay(verifyReplay(newer, replay)).rules).toBe(bombs.version);
  expect(recordReplay(new Run(newer)).rules).toBe(newer.version);
});

test("a damaged replay is refused cleanly or is a true run", () => {
  const damage = fc.tuple(
    fc.nat(text.length),
    fc.nat(6),
    fc.oneof(fc.string({ maxLength: 4 }), fc.json({ maxDepth: 1 })),
  );
  fc.assert(
    fc.property(damage, ([at, length, patch]) => {
      try {
        return verify(text.slice(0, at) + patch + text.slice(at + length)).hash() === replay.hash;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: fuzzRuns(1500) },
  );
});

test("a replay keeps names, bots and assists, and an unfinished one plays on", () => {
  const run = new Run(bombs);
  Object.assign(run.players[0], { name: "<b>", bot: "mine", assists: new Set(["step"]) });
  run.step([{ type: "drop", x: 1, y: 2 }]);
  const resumed = verify(JSON.stringify(recordReplay(run)));
  expect(resumed.players).toEqual(run.players);
  for (const each of [run, resumed]) each.step([{ type: "quit" }]);
  expect(recordReplay(resumed)).toEqual(recordReplay(run));
});

test("seeking, in any order, comes to the same state as playing from the start", () => {
  const playback = new Playback(bombs, replay);
  fc.assert(
    fc.property(fc.nat(replay.ticks), (tick) => {
      const fresh = new Playback(bombs, replay);
      while (fresh.run.tick < tick) fresh.step();
      playback.seek(tick);
      expect([playback.run.hash(), playback.run.commands()]).toEqual([
        fresh.run.hash(),
        fresh.run.commands(),
      ]);
    }),
    { numRuns: 30 },
  );
});

test("once a replay has been played through, no seek plays more than twenty seconds of it", async () => {
  let steps = 0;
  const step = (...given) => {
    steps++;
    bombs.step(...given);
  };
  const long = recordReplay(await playOut(new Run(bombs), "idle", 6000));
  const playback = new Playback({ ...bombs, step }, long);
  playback.seek(6000);
  for (const tick of [5999, 1300, 4800]) {
    steps = 0;
    playback.seek(tick);
    expect([playback.run.tick, steps]).toEqual([tick, tick % 1200]);
  }
});
