import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Point } from "../../../../core/geometry.ts";
import { blend, faded, palette } from "../../../../stage/palette.ts";
import type { Stage } from "../../../../stage/view.ts";
import { tiltOf } from "../../rules/commands.ts";
import { solve } from "../../rules/motion.ts";
import type { Chase } from "../../rules/state.ts";
import type { Season } from "../ground.ts";
import type { Picture } from "../picture.ts";
import { Bench } from "./bench.ts";
import { drawForces, drawPaths, drawSprings, SECONDS_PER_DOT } from "./diagram.ts";
import { Panel } from "./panel.tsx";
import { drawPlot } from "./plot.ts";

export interface Lab {
  readonly bench: Bench;
  readonly Panel: FunctionComponent;
}

/** Bare cloth, so that the diagram stands out. */
const CALICO: Season = {
  cloths: [0.3, 0.3, 0.55, 0.55].map((share) => blend(palette.paper, palette.paperDark, share)),
  thread: faded(palette.woodDark, 0.4),
  motifs: [],
};

/** Adds the Lab to a scene's picture. */
export function openLab(stage: Stage<Chase>, picture: Picture): Lab {
  const { session } = stage;
  const bench = new Bench(stage);
  const ahead = computed(() => solve(bench.setting.value, SECONDS_PER_DOT));
  const stick = (): Point => tiltOf(session.run.state.stick);
  let panel = { width: 0, height: 0 };

  picture.lens = {
    ground: CALICO,
    // The panel is a sheet across the bottom of a tall window, or a column at the left.
    free: (window) =>
      panel.width >= window.right
        ? { ...window, bottom: window.bottom - panel.height }
        : { ...window, left: panel.width },
    drawUnder(pen, camera, cast) {
      drawSprings(pen, camera, cast, bench.setting.value);
      drawPaths(pen, camera, cast, stick(), ahead.value);
      drawPlot(pen, camera.box, picture.history.casts);
    },
    drawOver(pen, camera, cast) {
      drawForces(pen, camera, cast, stick(), bench.setting.value);
    },
  };

  const observer = new ResizeObserver(([entry]) => {
    panel = entry?.target.getBoundingClientRect() ?? panel;
    stage.redraw();
  });
  stage.closed.addEventListener("abort", () => observer.disconnect());
  const watch = (element: Element): void => observer.observe(element);
  return { bench, Panel: () => <Panel bench={bench} session={session} watch={watch} /> };
}
