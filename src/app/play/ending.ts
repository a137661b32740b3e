import { effect, type ReadonlySignal, untracked, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Press } from "../../stage/input/actions.ts";
import type { Session } from "../../stage/session.ts";
import type { View } from "../../stage/view.ts";
import { type Progress, recordProgress } from "../progress.ts";

export interface Ending {
  /** Set at the moment that the run ends. */
  readonly progress: ReadonlySignal<Progress | undefined>;
  /** The latest press since then. */
  readonly pressed: ReadonlySignal<Press | undefined>;
  press(press: Press): void;
}

/** Watches for the end of a run, and credits it to the profile once. */
export function useEnding(session: Session, view: View): Ending {
  const progress = useSignal<Progress | undefined>(undefined);
  const pressed = useSignal<Press | undefined>(undefined);
  useLayoutEffect(
    () =>
      effect(() => {
        if (!session.ended || progress.peek()) return;
        progress.value = untracked(() => recordProgress(session.run, view.keepsBest ?? false));
      }),
    [],
  );
  const press = (press: Press): void => {
    pressed.value = press;
  };
  return { progress, pressed, press };
}
