import {
  BrickWall,
  Droplet,
  Ghost as GhostIcon,
  type IconNode,
  Route,
  Ruler,
  Timer,
  Trophy,
} from "lucide";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TICKS_PER_SECOND } from "../../../core/game.ts";
import type { Run } from "../../../core/run.ts";
import { formatChange } from "../../../stage/format.ts";
import { isDailySeed } from "../../../stage/seeds.ts";
import { Button } from "../../../stage/widgets/button.tsx";
import { Icon } from "../../../stage/widgets/icon.tsx";
import { Stars } from "../../../stage/widgets/stars.tsx";
import { losses, type Medal, starsWon } from "../rules/score.ts";
import type { Kart } from "../rules/state.ts";
import type { Ghost } from "./ghost.ts";
import { RouteMap } from "./route-map.tsx";

/** Rounded up, so that a time that shows as a medal's has won it. */
export function formatSeconds(ticks: number, places = 1): string {
  const parts = 10 ** places;
  return (Math.ceil((ticks * parts) / TICKS_PER_SECOND) / parts).toFixed(places);
}

/** Where the points went, and what there is still to aim for. */
export function Summary({ run, ghost }: { run: Run<Kart>; ghost?: Ghost }): VNode {
  const { world, state } = run;
  const lost = losses(world.options, state);
  const stars = starsWon(world, state);
  const next = world.medals[stars];
  const [mapped, setMapped] = useState(false);
  const rows: readonly (readonly [IconNode, string, number])[] = [
    [Ruler, "Distance", lost.distance],
    [BrickWall, "Walls", lost.walls],
    [Droplet, "Paint", lost.paint],
  ];
  return (
    <div class="kart-summary">
      <dl>
        {rows.map(([icon, cause, points]) => (
          <div key={cause}>
            <dt>
              <Icon icon={icon} /> {cause}
            </dt>
            <dd>{points === 0 ? 0 : formatChange(-points)}</dd>
          </div>
        ))}
      </dl>
      <div class="aims">
        <p>
          <Icon icon={Timer} /> {formatSeconds(state.time, 2)} s
        </p>
        {ghost && !run.quit && (
          <p>
            <Icon icon={GhostIcon} /> {margin(ghost.ticks - state.time)}
          </p>
        )}
        {world.route ? (
          <p>
            <Icon icon={Trophy} /> Best possible {world.parPoints}
          </p>
        ) : (
          next && <Target stars={stars + 1} medal={next} />
        )}
        {world.route && isRandom(run) && (
          <Button icon={Route} pressed={mapped} onPress={() => setMapped(!mapped)}>
            Best route
          </Button>
        )}
      </div>
      {mapped && <RouteMap run={run} />}
    </div>
  );
}

export function Target({ stars, medal }: { stars: number; medal: Medal }): VNode {
  return (
    <p>
      <Stars won={stars} /> {medal.points} points
      {medal.ticks !== null && ` in ${formatSeconds(medal.ticks)} s`}
    </p>
  );
}

function margin(ticksAhead: number): string {
  if (ticksAhead === 0) return "A dead heat";
  return `${formatSeconds(Math.abs(ticksAhead), 2)} s ${ticksAhead > 0 ? "ahead" : "behind"}`;
}

/** The first corridor and the day's are contests, which the answer would spoil. */
function isRandom({ mode, setup }: Run<Kart>): boolean {
  return setup.seed !== mode.firstSeed && !isDailySeed(setup.seed);
}
