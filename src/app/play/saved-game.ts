import { effect } from "@preact/signals";
import { hash } from "../../core/data.ts";
import type { Game } from "../../core/game.ts";
import { InputError } from "../../core/input-error.ts";
import { verifyReplay } from "../../core/playback.ts";
import { recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import { DEFAULT_MODE } from "../../core/setup.ts";
import { currentProfile } from "../../stage/profiles.ts";
import type { Session } from "../../stage/session.ts";
import { shelf } from "../../stage/shelf.ts";
import { toast } from "../../stage/widgets/notices.tsx";
import { replayLayout } from "../replay-layout.ts";

// A saved game is an unfinished replay. Each address has its own, so that following a friend's
// link never costs the round that was in progress.
const saved = shelf("saved-games", replayLayout);

function keyOf(game: Game, params: URLSearchParams): string {
  const link = { mode: DEFAULT_MODE, ...Object.fromEntries(params) };
  return [currentProfile().id, game.id, hash(link)].join("/");
}

export async function savedRun(game: Game, params: URLSearchParams): Promise<Run | undefined> {
  const replay = await saved.get(keyOf(game, params));
  try {
    return replay && verifyReplay(game, replay);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    toast(`The saved game cannot go on. ${error.message}`);
    return undefined;
  }
}

/** Saves whenever the game waits, and again as it stops waiting, until the result is called. */
export function keepSaving(session: Session, params: URLSearchParams): () => void {
  const { run } = session;
  const key = keyOf(run.game, params);
  let waited = false;
  return effect(() => {
    const { ended, waiting } = session;
    if (ended) void saved.remove(key);
    else if (run.tick > 0 && (waiting || waited)) void saved.set(key, recordReplay(run));
    waited = waiting;
  });
}
