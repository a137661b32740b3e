import { at } from "../../../core/data.ts";
import type { Game } from "../../../core/game.ts";
import { Playback } from "../../../core/playback.ts";
import type { Replay } from "../../../core/replay.ts";
import type { Kart, Pose } from "../rules/state.ts";
import { between, type Stance } from "./rider.ts";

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

/** The ghost of a run, at a time between ticks. It waits at the end. */
export function ghostAt(trace: Trace, time: number): Stance {
  const last = trace.length - 1;
  const before = at(trace, Math.min(last, Math.floor(time)));
  const after = at(trace, Math.min(last, Math.ceil(time)));
  return { ...after, ...between(before, after, time % 1), lean: 0, pitch: 0 };
}
