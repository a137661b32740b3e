import { lazy } from "../../stage/widgets/loaded.tsx";
import HighScores from "../scores/high-scores.tsx";

/** The app's dialogs that open over a game, so that looking at one never costs the game. */
export const SHEETS = {
  help: lazy(() => import("./help.tsx")),
  scores: HighScores,
  about: lazy(() => import("../about.tsx")),
  settings: lazy(() => import("../settings/settings.tsx")),
};

export type Sheet = keyof typeof SHEETS;
