import { Footprints } from "lucide";
import { mix } from "../../../core/maths.ts";
import { melody, play } from "../../../stage/audio.ts";
import { addLayer } from "../../../stage/canvas.ts";
import { palette } from "../../../stage/palette.ts";
import { fillBox, fillDisc } from "../../../stage/pen.ts";
import type { View } from "../../../stage/view.ts";
import type { Juggle } from "../rules/index.ts";

/** The field is a square, in metres. */
const SIDE = 3.4;
const RADIUS = 0.15;
const KICK = melody([7]);

const view: View<Juggle> = {
  help: {
    goal: "Kick the ball as it falls into the green.",
    scoring: "One point a kick.",
    controls: [["Kick", "Space, A, a click or a tap"]],
  },
  field: () => ({ width: SIDE, height: SIDE }),
  figures: (_world, { kicks }) => [{ icon: Footprints, label: "Kicks", value: kicks }],
  open(stage) {
    const { session } = stage;
    const { reach } = session.run.world;
    const layer = addLayer(stage);
    const kickIf = (wanted: boolean): boolean => {
      if (wanted) session.send({ type: "kick" });
      return wanted;
    };
    return {
      draw({ state, previous, alpha }) {
        const pen = layer.begin();
        fillBox(pen, [0, 0, SIDE, SIDE], 0, palette.sky);
        fillBox(pen, [0, SIDE - reach, SIDE, reach], 0, palette.felt);
        const height = mix(previous.height, state.height, alpha);
        fillDisc(pen, SIDE / 2, SIDE - RADIUS - height, RADIUS, palette.orange);
        return false;
      },
      react: () => play(KICK),
      press: ({ action }) => kickIf(action === "go"),
      point: ({ type, button }) => kickIf(type === "down" && button === "left"),
    };
  },
};

export default view;
