import { BusFront, CarFront, Infinity as Endless, Sprout, Users } from "lucide";
import { palette } from "../../../stage/palette.ts";
import type { Card } from "../../../stage/view.ts";
import { Art } from "./art.tsx";

const card: Card = {
  title: "Road Crossing",
  colour: palette.red,
  Art,
  modes: {
    classic: { title: "Classic", blurb: "One car, faster every time", icon: CarFront },
    rush: { title: "Rush hour", blurb: "Three lives to get ten across", icon: BusFront },
    endless: { title: "Endless", blurb: "How far can you hop?", icon: Endless },
    easy: { title: "Easy", blurb: "Slow traffic, soft bumps", icon: Sprout },
    duel: { title: "Two players", blurb: "Race a friend across", icon: Users },
  },
  view: () => import("./index.ts"),
};

export default card;
