import type { VNode } from "preact";
import type { Point } from "../../../core/geometry.ts";
import { recordReplay } from "../../../core/replay.ts";
import type { Run } from "../../../core/run.ts";
import { UNIT_STEPS } from "../../../core/ways.ts";
import { palette } from "../../../stage/palette.ts";
import type { Kart } from "../rules/state.ts";
import { BEHIND_START } from "../rules/walls.ts";
import { paintColour } from "./colours.ts";
import { traceOf } from "./trace.ts";

/** The corridor lies on its side, with the start on the left. */
function points(path: readonly Point[]): string {
  return path.map(({ x, y }) => `${y.toFixed(2)},${x.toFixed(2)}`).join(" ");
}

/** The best route, and the one that was driven. */
export function RouteMap({ run }: { run: Run<Kart> }): VNode {
  const { options, patches, route } = run.world;
  const { width, length } = options;
  let tile = { x: 0, y: 0 };
  const best = [tile];
  for (const way of route?.ways ?? []) {
    tile = { x: tile.x + UNIT_STEPS[way].x, y: tile.y + UNIT_STEPS[way].y };
    best.push(tile);
  }
  return (
    <figure class="kart-route">
      <svg
        viewBox={`${-BEHIND_START} ${-width / 2} ${length + BEHIND_START} ${width}`}
        role="img"
        aria-label="A map of the corridor with the best route"
      >
        {patches.map(({ outline }, index) => (
          <polygon key={index} points={points(outline)} fill={paintColour(index)} />
        ))}
        <polyline class="best" points={points(best)} pathLength={1} />
        <polyline class="driven" points={points(traceOf(run.game, recordReplay(run)))} />
        <circle r="0.5" fill={palette.red} />
      </svg>
      <figcaption>
        <span class="best">Best</span> <span class="driven">Yours</span>
      </figcaption>
    </figure>
  );
}
