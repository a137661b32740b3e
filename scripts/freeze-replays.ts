// Records a replay for each mode that fixtures/replays lacks: node scripts/run.js scripts/freeze-replays.ts
// It never rewrites one. A recorded replay that stops verifying means that a release would break.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { playOut } from "../src/core/bot.ts";
import { TICKS_PER_SECOND } from "../src/core/game.ts";
import { recordReplay } from "../src/core/replay.ts";
import { Run } from "../src/core/run.ts";
import { gameIds, loadGame } from "../src/games/index.ts";

const MOST_TICKS = 120 * TICKS_PER_SECOND;

mkdirSync("fixtures/replays", { recursive: true });
for (const id of gameIds as readonly string[]) {
  const game = await loadGame(id);
  for (const [mode, { levels }] of Object.entries(game.modes)) {
    const file = `fixtures/replays/${id}-${mode}-v${game.version}.carom`;
    if (existsSync(file)) continue;
    // The last level has the most in it, and a novice runs into the most.
    const run = await playOut(
      new Run(game, { mode, level: levels?.length, seed: 1 }),
      "novice",
      MOST_TICKS,
    );
    writeFileSync(file, `${JSON.stringify(recordReplay(run))}\n`);
    console.log(file);
  }
}
