import type { Game } from "../../../core/game.ts";
import { Playback } from "../../../core/playback.ts";
import type { Replay } from "../../../core/replay.ts";
import type { Kart, Pose } from "../rules/state.ts";

/** Where a run's kart was at each tick of its clock. */
export type Trace = readonly (Pose & { readonly lock: number; readonly rolled: number })[];

export function traceOf(game: Game<Kart>, replay: Replay): Trace {
  const playback = new Playback(game, replay);
  const trace: Trace[number][] = [];
  for (; ; playback.step()) {
    const { time, kart, driving, distance } = playback.run.state;
    trace[time] = { ...kart, lock: driving.lock, rolled: distance };
    if (playback.ended) return trace;
  }
}
