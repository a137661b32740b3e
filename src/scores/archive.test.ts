import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { InputError } from "../core/input-error.ts";
import { fuzzRuns } from "../core/seeded.testing.ts";
import { importScores, readArchive } from "./archive.ts";
import { damagedCopiesOf, mutantsOf } from "./mutations.testing.ts";
import { game, shortReplay } from "./runs.testing.ts";

const archive = { format: "carom-scores", version: 1, scores: [{ name: "Zoë" }] };
const tidy = JSON.stringify(archive, null, 2).replaceAll("\n", "\r\n");

test.each([
  ["with a byte-order mark", Buffer.from(`\ufeff${tidy}`)],
  ["as UTF-16, the way PowerShell redirects it", Buffer.from(`\ufeff${tidy}`, "utf16le")],
  ["as Windows-1252", Buffer.from(tidy, "latin1")],
])("an export saved %s reads the same", (_, bytes) => {
  expect(readArchive(bytes)).toEqual(archive.scores);
});

test.each([
  ["game,mode\r\n", "A CSV export has no replays"],
  ["\ufeffgame,mode\r\n", "A CSV export has no replays"],
  ['"game";"mode"', "A CSV export has no replays"],
  [tidy.slice(0, -5), "cut short"],
  ['{"format":1,"game":"x"}', "not an export"],
  [JSON.stringify({ ...archive, version: 2 }), "Update Carom"],
  [JSON.stringify({ ...archive, scores: 3 }), '"scores" should be'],
])("%j is refused", (text, cause) => {
  expect(() => readArchive(Buffer.from(text))).toThrow(cause);
});

test("an export still imports after a retune, since the mode lists its former options", async () => {
  const scores = [{ name: "Ada", date: "2030-01-01", replay: shortReplay() }];
  const { classic } = game.modes;
  onTestFinished(() => void Object.assign(game.modes, { classic }));
  const importedBy = (mode) => {
    Object.assign(game.modes, { classic: mode });
    return importScores(scores, { add: async () => true });
  };
  const options = { ...classic.options, bombSize: 200 };
  expect((await importedBy({ options })).refused[0].reason).toContain("not the standard ones");
  expect((await importedBy({ options, formerly: [classic] })).added).toBe(1);
});

test("an import goes on past a bad entry, and says which it was", async () => {
  const good = { name: "Ada", date: "2030-01-01", replay: shortReplay() };
  const scores = [good, { ...good, name: "Eve", date: "soon" }, good];
  const ids = new Set();
  const add = async ({ entry }) => ids.size < ids.add(entry.id).size;
  expect(await importScores(scores, { add })).toEqual({
    added: 1,
    known: 1,
    refused: [{ entry: 2, name: "Eve", reason: '"soon" is not a date in ISO 8601.' }],
  });
});

test("a damaged export is cleanly refused, or else every entry in it is accounted for", async () => {
  const whole = {
    ...archive,
    scores: [{ name: "Ada", date: "2030-01-01", replay: shortReplay() }],
  };
  const texts = fc.oneof(
    damagedCopiesOf(JSON.stringify(whole)),
    mutantsOf(whole).map((mutant) => String(JSON.stringify(mutant))),
  );
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      try {
        const scores = readArchive(Buffer.from(text));
        const { added, refused } = await importScores(scores, { add: async () => true });
        return added + refused.length === scores.length;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: fuzzRuns(300) },
  );
});
