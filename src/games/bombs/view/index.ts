import { Star, Timer } from "lucide";
import { formatTime } from "../../../stage/format.ts";
import { palette } from "../../../stage/palette.ts";
import type { View } from "../../../stage/view.ts";
import { FIELD } from "../rules/options.ts";
import type { Bombs } from "../rules/state.ts";
import { openScene } from "./scene.tsx";

const view: View<Bombs> = {
  help: {
    goal: "Drop bombs past the yellow things onto the purple ones.",
    scoring: "A purple thing gains 100 or 200 points, and a yellow one loses 100.",
    controls: [["Drop", "Click, tap, Space or A"]],
  },
  field: () => ({ width: FIELD, height: FIELD }),
  figures: (_options, state) => [
    { icon: Star, label: "Score", value: state.score, colour: palette.yellow },
    { icon: Timer, label: "Time", value: formatTime(state.time), colour: palette.sky },
  ],
  insight: () => import("./insight.ts"),
  open: openScene,
};

export default view;
