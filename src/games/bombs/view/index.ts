import { Angry, Bomb, Smile, Star, Timer } from "lucide";
import { formatTime } from "../../../stage/format.ts";
import { palette } from "../../../stage/palette.ts";
import type { View } from "../../../stage/view.ts";
import { type Bombs, isTarget } from "../rules/state.ts";
import { layoutFor } from "./layout.ts";
import { openScene } from "./scene.tsx";

const view: View<Bombs> = {
  help: {
    goal: "Bomb every purple thing, and spare the yellow ones above them. A bomb falls slowly, so aim where a thing is going. More pips mean deeper down.",
    scoring:
      "A purple thing wins 100, or 200 on the lowest level. A yellow one costs 100. Waves add bonuses for two purples with one bomb, for sparing every yellow, and for bombs left over.",
    controls: [
      ["Drop a bomb", "Click, tap, Space or A"],
      ["Aim", "Mouse, arrows or stick"],
      ["Other mouse buttons", "Middle pauses; right plays one tick"],
    ],
  },
  field: (_options, room) => layoutFor(room),
  figures({ supply }, { score, things, time, dropped }) {
    const living = things.filter(({ hitAt }) => hitAt === null);
    const evil = living.filter(isTarget).length;
    return [
      { icon: Star, label: "Score", value: score, colour: palette.orange },
      {
        icon: Smile,
        label: "Good things left",
        value: living.length - evil,
        colour: palette.yellow,
      },
      { icon: Angry, label: "Evil things left", value: evil, colour: palette.purple },
      ...(supply === null
        ? []
        : [{ icon: Bomb, label: "Bombs left", value: supply - dropped, colour: palette.red }]),
      { icon: Timer, label: "Time", value: formatTime(time), colour: palette.sky },
    ];
  },
  insight: () => import("./insight.ts"),
  open: openScene,
};

export default view;
