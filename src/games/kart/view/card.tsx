import { Gauge, Move } from "lucide";
import { palette } from "../../../stage/palette.ts";
import type { Card } from "../../../stage/view.ts";
import { Art } from "./art.tsx";
import { CORRIDOR_NAMES } from "./names.ts";

const card: Card = {
  title: "Paint Patches",
  colour: palette.orange,
  Art,
  modes: {
    classic: { title: "Classic", blurb: "Find the shortest clean way", icon: Move },
    drive: {
      title: "Drive",
      blurb: "Race to the mop before the paint dries",
      icon: Gauge,
      levels: CORRIDOR_NAMES,
    },
  },
  view: () => import("./index.ts"),
};

export default card;
