import { Playback } from "../../src/core/playback.ts";
import { loadGame } from "../../src/games/index.ts";

/** The hash that this engine comes to for each replay. */
export async function hashes(replays) {
  const found = [];
  for (const replay of replays) {
    const playback = new Playback(await loadGame(replay.game), replay);
    playback.seek(replay.ticks);
    found.push(playback.run.hash());
  }
  return found;
}
