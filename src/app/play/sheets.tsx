import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Run } from "../../core/run.ts";
import { lazy } from "../../stage/widgets/loaded.tsx";
import HighScores from "../scores/high-scores.tsx";
import type { Billing } from "./billing.ts";

export type Sheet = "help" | "scores" | "about" | "settings";

const sheets = {
  help: lazy(() => import("./help.tsx")),
  scores: HighScores,
  about: lazy(() => import("../about.tsx")),
  settings: lazy(() => import("../settings/settings.tsx")),
};

/** The app's dialogs that open over a game, so that looking at one never costs the game. */
export function Sheets({
  sheet,
  billing,
  run,
}: {
  sheet: Signal<Sheet | undefined>;
  billing: Billing;
  run: Run;
}): VNode | null {
  if (!sheet.value) return null;
  const Open = sheets[sheet.value];
  const close = (): void => {
    sheet.value = undefined;
  };
  return <Open billing={billing} run={run} onClose={close} />;
}
