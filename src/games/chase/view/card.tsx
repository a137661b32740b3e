import { FlaskConical, Footprints, Rat, Sprout } from "lucide";
import { palette } from "../../../stage/palette.ts";
import type { Card } from "../../../stage/view.ts";
import { Art } from "./art.tsx";

const card: Card = {
  title: "Homeward",
  colour: palette.blue,
  Art,
  modes: {
    classic: { title: "Classic", blurb: "Run home ten times in a row", icon: Rat },
    easy: { title: "Easy", blurb: "Three wins a level, and no game over", icon: Sprout },
    practice: {
      title: "Pick a level",
      blurb: "Start where you like, just for fun",
      icon: Footprints,
      levels: ["Spring", "Autumn", "Winter"],
    },
    lab: { title: "Lab", blurb: "See the springs, and change them", icon: FlaskConical },
  },
  view: () => import("./index.ts"),
};

export default card;
