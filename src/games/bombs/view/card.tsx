import { Bomb, Layers, Sprout } from "lucide";
import { palette } from "../../../stage/palette.ts";
import type { Card } from "../../../stage/view.ts";
import { Art } from "./art.tsx";

const card: Card = {
  title: "Bombs",
  colour: palette.purple,
  Art,
  modes: {
    classic: { title: "Classic", blurb: "Hit the purple, spare the yellow", icon: Bomb },
    waves: {
      title: "Waves",
      blurb: "Two bombs at a time: aim ahead",
      icon: Layers,
      levels: [
        "Sitting ducks",
        "Mind the yellow",
        "All the way down",
        "Two for one",
        "Picking up speed",
        "Whizzers",
        "Rush",
        "Tiddlers",
        "Shoal",
        "Divers",
        "Ups and downs",
        "Turncoats",
        "Big brothers",
        "Everyone",
      ],
    },
    easy: { title: "Easy", blurb: "Big, slow, and a mark to aim at", icon: Sprout },
  },
  view: () => import("./index.ts"),
};

export default card;
