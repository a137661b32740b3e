import { SECONDS_PER_TICK, TICKS_PER_SECOND } from "../../../core/game.ts";
import { cos, sin, TURN } from "../../../core/maths.ts";
import { type Random, uniform } from "../../../core/random.ts";
import { FIELD, GROUND, type Options } from "./options.ts";
import { type Bombs, levelOf, type State, type Thing } from "./state.ts";

export const TICKS_TO_VANISH = TICKS_PER_SECOND;

export function start(options: Options, random: Random): State {
  const half = options.thingSize / 2;
  const levels = options.things.flatMap((count, level) => Array<number>(count).fill(level));
  const things = levels.map((level, id) => {
    const x = uniform(random, half, FIELD - half);
    const y = uniform(random, half, FIELD - half);
    const heading = uniform(random, 0, TURN);
    const speed = uniform(random, options.slowest, options.fastest);
    return { id, level, x, y, vx: speed * cos(heading), vy: speed * sin(heading), hitAt: null };
  });
  return { time: 0, score: 0, dropped: 0, things, bombs: [] };
}

export function step(
  options: Options,
  state: State,
  commands: readonly Bombs["command"][],
  events: Bombs["event"][],
): void {
  state.time++;
  for (const thing of state.things) if (thing.hitAt === null) drift(thing, options.thingSize / 2);
  for (const bomb of state.bombs) bomb.age++;
  for (const { x, y } of commands) {
    state.bombs.push({ x, y, age: 0 });
    state.dropped++;
    events.push({ type: "drop", x, y });
  }

  const reach = (options.thingSize + options.bombSize) / 2;
  for (const bomb of state.bombs) {
    const level = levelOf(bomb, options);
    if (level === GROUND) events.push({ type: "land", x: bomb.x, y: bomb.y });
    for (const thing of state.things) {
      if (thing.level !== level || thing.hitAt !== null) continue;
      if (Math.abs(thing.x - bomb.x) >= reach || Math.abs(thing.y - bomb.y) >= reach) continue;
      const points = options.points[level] ?? 0;
      thing.hitAt = state.time;
      state.score += points;
      events.push({ type: "hit", x: thing.x, y: thing.y, points });
    }
  }

  state.bombs = state.bombs.filter((bomb) => levelOf(bomb, options) < GROUND);
  state.things = state.things.filter(({ x, y, hitAt }) => {
    const stays = hitAt === null || state.time - hitAt < TICKS_TO_VANISH;
    if (!stays) events.push({ type: "vanish", x, y });
    return stays;
  });
}

/** One tick of straight motion, mirrored in any wall that the thing's side passes. */
function drift(thing: Thing, half: number): void {
  thing.x += thing.vx * SECONDS_PER_TICK;
  thing.y += thing.vy * SECONDS_PER_TICK;
  if (thing.x < half || thing.x > FIELD - half) {
    thing.x = 2 * (thing.x < half ? half : FIELD - half) - thing.x;
    thing.vx = -thing.vx;
  }
  if (thing.y < half || thing.y > FIELD - half) {
    thing.y = 2 * (thing.y < half ? half : FIELD - half) - thing.y;
    thing.vy = -thing.vy;
  }
}
