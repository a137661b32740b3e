import type { Point } from "../../../core/geometry.ts";
import { arrow, box, type Insight, type Mark } from "../../../stage/inspector/insight.ts";
import { FIELD } from "../rules/options.ts";
import { type Bombs, levelOf, type Thing } from "../rules/state.ts";

const NORMAL_LENGTH = 70;
/** A wall's normal shows for this long after a bounce. */
const BOUNCE_SECONDS = 0.5;

function square(centre: Point, side: number): Mark {
  return box(centre, side, side);
}

/** The normal of a wall that a thing has just left, along one axis. */
function bounce(thing: Thing, axis: "x" | "y"): Mark[] {
  const speed = axis === "x" ? thing.vx : thing.vy;
  const wall = speed > 0 ? 0 : FIELD;
  if (Math.abs(thing[axis] - wall) - thing.size / 2 > Math.abs(speed) * BOUNCE_SECONDS) return [];
  const from = { x: thing.x, y: thing.y, [axis]: wall };
  return [arrow("normal", from, { x: 0, y: 0, [axis]: Math.sign(speed) }, NORMAL_LENGTH)];
}

const insight: Insight<Bombs> = {
  marks: ({ bombSize }, { things, bombs }) => [
    square({ x: FIELD / 2, y: FIELD / 2 }, FIELD),
    ...things.map((thing) => square(thing, thing.size)),
    ...bombs.map((bomb) => square(bomb, bombSize)),
    ...things
      .filter(({ hitAt }) => hitAt === null)
      .flatMap((thing): Mark[] => [
        arrow("velocity", thing, { x: thing.vx, y: thing.vy }),
        ...bounce(thing, "x"),
        ...bounce(thing, "y"),
      ]),
  ],
  figures: (options, { things, bombs, dropped, goodHit }) => [
    ["things", things.length],
    ["bombs dropped", dropped],
    ["good things hit", goodHit],
    ["ticks a level", options.ticksPerLevel],
    ...bombs
      .slice(0, 6)
      .map(
        (bomb, index) =>
          [`bomb ${index + 1}`, `${bomb.x}, ${bomb.y}, level ${levelOf(bomb, options)}`] as const,
      ),
  ],
};

export default insight;
