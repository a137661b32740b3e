import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { clone } from "../core/data.ts";
import { InputError } from "../core/input-error.ts";
import { Playback } from "../core/playback.ts";
import { readReplay } from "../core/replay.ts";
import { fuzzRuns } from "../core/seeded.testing.ts";
import { loadGame } from "./index.ts";

// A stranger's replay may hold any options and commands that the schemas allow, however absurd.

const TICKS = 600;
const SIZES = [0, 1e-300, 0.01, 0.05, 0.1, 0.2, 0.99, 1, 2, 3, 4, 10, 12, 20, 60, 100, 1000, 4000];
const extreme = fc.constantFrom(...SIZES, -1, -12, -1000, null, true, false, []);
const changes = fc.array(fc.tuple(fc.nat(), extreme), { minLength: 1, maxLength: 60, size: "max" });

/** Every member of some data, at any depth, as its holder and its key. */
function membersOf(data) {
  if (typeof data !== "object" || data === null) return [];
  return Object.keys(data).flatMap((key) => [[data, key], ...membersOf(data[key])]);
}

/** A copy with each of the changes that the schema allows. */
function strained(data, schema, wanted) {
  const copy = clone(data);
  const members = membersOf(copy);
  for (const [choice, value] of wanted) {
    const [holder, key] = members[choice % members.length];
    const before = holder[key];
    holder[key] = clone(value);
    if (!v.is(schema, copy)) holder[key] = before;
  }
  return copy;
}

test.each(readdirSync("fixtures/replays"))(
  "%s, with extreme options and commands, is cleanly refused or keeps every number finite",
  async (file) => {
    const replay = readReplay(readFileSync(`fixtures/replays/${file}`));
    const game = await loadGame(replay.game);
    const early = replay.commands.filter(({ tick }) => tick < TICKS);
    let played = 0;
    fc.assert(
      fc.property(changes, fc.nat(), (wanted, seed) => {
        const options = strained(replay.options, game.options, wanted);
        const commands = early.map(({ tick, seat, ...command }, index) => ({
          tick,
          seat,
          ...strained(command, game.command, wanted.slice(index, index + 2)),
        }));
        try {
          const playback = new Playback(game, { ...replay, seed, options, commands, ticks: TICKS });
          playback.seek(TICKS);
          const { state } = playback.run;
          const broken = membersOf([state, playback.run.standings()]).filter(
            ([holder, key]) => typeof holder[key] === "number" && !Number.isFinite(holder[key]),
          );
          expect(broken).toEqual([]);
          played++;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
      { numRuns: fuzzRuns(25) },
    );
    expect(played).toBeGreaterThan(5);
  },
);
