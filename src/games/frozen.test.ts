import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyReplay } from "../core/playback.ts";
import { readReplay } from "../core/replay.ts";
import { isStandard } from "../core/setup.ts";
import { gameIds, loadGame } from "./index.ts";

const files = readdirSync("fixtures/replays");

test.each(files)(
  "the recorded replay %s still verifies, and still has standard options",
  async (file) => {
    const replay = readReplay(readFileSync(`fixtures/replays/${file}`));
    const run = verifyReplay(await loadGame(replay.game), replay);
    expect(run.hash()).toBe(replay.hash);
    // If a mode was retuned, its old options belong in `formerly`, or exported scores are refused.
    expect(isStandard(run.game, run.setup)).toBe(true);
  },
);

test.each(gameIds)(
  "every mode of %s has a recorded replay (scripts/freeze-replays.ts adds one)",
  async (id) => {
    const { modes, version } = await loadGame(id);
    expect(files).toEqual(
      expect.arrayContaining(Object.keys(modes).map((mode) => `${id}-${mode}-v${version}.carom`)),
    );
  },
);
