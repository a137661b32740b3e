import { effect, type ReadonlySignal, untracked, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Run } from "../../core/run.ts";
import type { Press } from "../../stage/input/actions.ts";
import type { Session } from "../../stage/session.ts";
import type { View } from "../../stage/view.ts";
import { contestsOf } from "../scores/contests.ts";
import { peopleIn } from "../seats.ts";
import { keepIfBest } from "../store/personal.ts";
import { type Progress, recordProgress } from "../store/progress.ts";
import { Turns } from "./turns.ts";

export interface Outcome extends Progress {
  readonly turns: Turns;
}

export interface Ending {
  /** Set at the moment that the run ends. */
  readonly outcome: ReadonlySignal<Outcome | undefined>;
  /** The latest press since then. */
  readonly pressed: ReadonlySignal<Press | undefined>;
  press(press: Press): void;
}

/** Watches for the end of a run and keeps it at once: the player may not stay for the results. */
export function useEnding(session: Session, view: View, params: URLSearchParams): Ending {
  const outcome = useSignal<Outcome | undefined>(undefined);
  const pressed = useSignal<Press | undefined>(undefined);
  useLayoutEffect(() => {
    const stopWatching = effect(() => {
      if (!session.ended || outcome.peek()) return;
      outcome.value = untracked(() => keep(session.run, view, params));
    });
    return () => {
      stopWatching();
      outcome.peek()?.turns.leave().catch(console.warn);
    };
  }, []);
  const press = (press: Press): void => {
    pressed.value = press;
  };
  return { outcome, pressed, press };
}

function keep(run: Run, view: View, params: URLSearchParams): Outcome {
  const contests = contestsOf(run, params);
  // A game that is long enough to be saved half way is not one to rush back into.
  const insists = !!view.resumes || !!view.endsQuietly?.(run.world) || peopleIn(run).length > 1;
  const turns = new Turns(run, contests, insists);
  keepIfBest(run, contests);
  void turns.begin();
  return { ...recordProgress(run), turns };
}
