import { between, distance, type Point } from "../../../core/geometry.ts";
import { clamp } from "../../../core/maths.ts";
import { faded, palette } from "../../../stage/palette.ts";
import type { Pen } from "../../../stage/pen.ts";
import type { Frame } from "../../../stage/view.ts";
import { bombAt, meetingPlace, victims } from "../rules/forecast.ts";
import { GROUND, type Options } from "../rules/options.ts";
import { type Bombs, isEvilLevel, isTarget, type State, type Thing } from "../rules/state.ts";
import { TICKS_TO_VANISH } from "../rules/step.ts";
import type { Layout } from "./layout.ts";
import { drawBomb, drawShadow, drawSight, drawThing, type Look } from "./pieces.ts";
import { sidePlace } from "./side-view.ts";

/** A hit thing keeps its size until the last few ticks, so that it is plainly there until it goes. */
const SHRINKING_TICKS = 8;
const TICKS_BETWEEN_BLINKS = 230;
const SIDE_THING_SIZE = 40;

/** Draws all that moves: from above, lowest level first, and again in the side view. */
export function drawPlay(
  pen: Pen,
  { state, previous, alpha }: Frame<Bombs>,
  options: Options,
  { side }: Layout,
): void {
  const lag = (1 - alpha) * (state.time - previous.time);
  const things = state.things.map((thing) => {
    const before = previous.things.find(({ id }) => id === thing.id) ?? thing;
    const ticksLeft = TICKS_TO_VANISH - (thing.hitAt === null ? 0 : state.time - lag - thing.hitAt);
    const scale = clamp(ticksLeft / SHRINKING_TICKS, 0, 1);
    const centre = between(before, thing, alpha);
    return { centre, scale, size: thing.size * scale, look: lookOf(thing, state, options) };
  });
  const bombs = state.bombs.map((bomb) => ({
    bomb,
    depth: Math.max(
      Math.floor(bomb.age / options.ticksPerLevel),
      (bomb.age - lag) / options.ticksPerLevel,
    ),
  }));

  for (const { centre, size, look } of things) drawShadow(pen, centre, size, look.level + 0.5);
  for (const { bomb, depth } of bombs) drawShadow(pen, bomb, options.bombSize, depth);
  for (let level = GROUND - 1; level >= 0; level--) {
    for (const { centre, size, look } of things)
      if (look.level === level) drawThing(pen, centre, size, look);
    for (const { bomb, depth } of bombs)
      if (Math.floor(depth) === level) drawBomb(pen, bomb, options.bombSize, depth);
  }
  if (options.guide) drawGuides(pen, state, options);

  for (const { centre, scale, look } of things) {
    drawThing(pen, sidePlace(side, centre.x, look.level + 0.68), SIDE_THING_SIZE * scale, look);
  }
  for (const { bomb, depth } of bombs)
    drawBomb(pen, sidePlace(side, bomb.x, depth), SIDE_THING_SIZE / 2, depth);
}

/** A thing looks where it is going, until a bomb hangs over it. */
function lookOf(thing: Thing, { bombs, time }: State, options: Options): Look {
  const { level, nextLevel, hitAt, id } = thing;
  const above = bombs.find(
    (bomb) =>
      bomb.age < (level + 1) * options.ticksPerLevel && distance(bomb, thing) < 1.7 * thing.size,
  );
  const towards: Point = above
    ? { x: above.x - thing.x, y: above.y - thing.y }
    : { x: thing.vx, y: thing.vy };
  const length = Math.hypot(towards.x, towards.y) || 1;
  const blinking = !isEvilLevel(level) && (time + 20 + id * 61) % TICKS_BETWEEN_BLINKS < 7;
  return {
    level,
    mood: hitAt !== null ? "hit" : above ? "worried" : blinking ? "blinking" : "calm",
    gaze: { x: towards.x / length, y: towards.y / length },
    change:
      level === nextLevel
        ? undefined
        : { to: nextLevel, left: thing.ticksToChange / options.ticksBetweenLevelChanges },
  };
}

/** A sight where each evil thing will meet a bomb dropped now. It goes while a good one is in the way. */
function drawGuides(pen: Pen, { things, bombs }: State, options: Options): void {
  const doomed = bombs.flatMap((bomb) => victims(bomb, things, options)).map(({ id }) => id);
  for (const thing of things) {
    if (!isTarget(thing) || thing.hitAt !== null || doomed.includes(thing.id)) continue;
    const spot = meetingPlace(thing, options);
    if (victims(bombAt(spot), things, options).some(({ level }) => !isEvilLevel(level))) continue;
    drawSight(pen, spot, options.bombSize * 0.8, faded(palette.red, 0.95));
  }
}
