import { Playback } from "../../src/core/playback.ts";
import { loadGame } from "../../src/games/index.ts";
import { generateCourse } from "../../src/games/minigolf/rules/generator/generate.ts";

/** The hash that this engine comes to for each replay, and then a course that it generates. */
export async function hashes(replays) {
  const found = [];
  for (const replay of replays) {
    const playback = new Playback(await loadGame(replay.game), replay);
    playback.seek(replay.ticks);
    found.push(playback.run.hash());
  }
  return [...found, generateCourse({ seed: 7, holes: 3 })];
}
