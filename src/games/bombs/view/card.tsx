import { Bomb } from "lucide";
import { palette } from "../../../stage/palette.ts";
import type { Card } from "../../../stage/view.ts";

const card: Card = {
  title: "Bombs",
  colour: palette.purple,
  Art: () => (
    <svg viewBox="0 0 240 180" aria-hidden="true">
      <rect width="240" height="180" fill={palette.sky} />
      <rect x="50" y="40" width="50" height="50" rx="8" fill={palette.yellow} />
      <rect x="140" y="90" width="50" height="50" rx="8" fill={palette.purple} />
    </svg>
  ),
  modes: { classic: { title: "Classic", blurb: "Hit the purple, spare the yellow", icon: Bomb } },
  view: () => import("./index.ts"),
};

export default card;
