import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { verifyReplay } from "../core/playback.ts";
import { readReplay } from "../core/replay.ts";
import { gameIds, loadGame } from "./index.ts";

const files = readdirSync("fixtures/replays");

test.each(files)("the recorded replay %s still verifies", async (file) => {
  const replay = readReplay(readFileSync(`fixtures/replays/${file}`));
  expect(verifyReplay(await loadGame(replay.game), replay).hash()).toBe(replay.hash);
});

test.each(gameIds)(
  "every mode of %s has a recorded replay (scripts/freeze-replays.ts adds one)",
  async (id) => {
    const { modes, version } = await loadGame(id);
    expect(files).toEqual(
      expect.arrayContaining(Object.keys(modes).map((mode) => `${id}-${mode}-v${version}.carom`)),
    );
  },
);
