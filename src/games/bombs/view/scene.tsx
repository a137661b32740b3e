import { clamp, mix } from "../../../core/maths.ts";
import { play, type Sound } from "../../../stage/audio.ts";
import { addLayer, fillBox } from "../../../stage/canvas.ts";
import { Effects } from "../../../stage/effects.ts";
import { formatChange } from "../../../stage/format.ts";
import { blend, palette } from "../../../stage/palette.ts";
import type { Scene, Stage } from "../../../stage/view.ts";
import { Hint } from "../../../stage/widgets/hint.tsx";
import { FIELD } from "../rules/options.ts";
import { type Bombs, isEvil } from "../rules/state.ts";

const THUD: Sound = [{ wave: "sine", hertz: 180, toHertz: 50, seconds: 0.25, volume: 0.6 }];

export function openScene(stage: Stage<Bombs>): Scene<Bombs> {
  const { session } = stage;
  const { thingSize, bombSize } = session.run.world;
  const layer = addLayer(stage);
  const effects = new Effects();
  return {
    draw({ state, previous, alpha, gameSeconds }) {
      const pen = layer.begin();
      const square = (x: number, y: number, side: number, colour: string): void =>
        fillBox(pen, [x - side / 2, y - side / 2, side, side], side / 8, colour);
      square(FIELD / 2, FIELD / 2, 2 * FIELD, palette.paper);
      for (const thing of state.things.toReversed()) {
        const before = previous.things.find(({ id }) => id === thing.id) ?? thing;
        const colour = blend(
          isEvil(thing) ? palette.purple : palette.yellow,
          palette.ink,
          thing.hitAt ? 1 : thing.level / 10,
        );
        square(mix(before.x, thing.x, alpha), mix(before.y, thing.y, alpha), thingSize, colour);
      }
      for (const { x, y } of state.bombs) square(x, y, bombSize, palette.ink);
      return effects.draw(pen, gameSeconds);
    },
    react(event) {
      if (event.type !== "hit") return;
      effects.float(event, formatChange(event.points), 40, palette.white);
      play(THUD);
    },
    point({ type, button, x, y }) {
      const whole = (place: number): number => Math.round(clamp(place, 0, FIELD));
      if (type === "down" && button === "left")
        session.sendEvenIfPaused({ type: "drop", x: whole(x), y: whole(y) });
      return false;
    },
    jumped: () => effects.clear(),
    project: (spot) => spot,
    Overlay: () =>
      session.state.dropped === 0 && (
        <Hint
          mouse={["click"]}
          touch={["tap"]}
          keyboard={["arrows", "space"]}
          pad={["stick", "a"]}
        />
      ),
  };
}
