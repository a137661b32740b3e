import { TICKS_PER_SECOND } from "../../../core/game.ts";
import { UNIT_STEPS, type Way } from "../../../core/ways.ts";
import { sweptFootprint, touchPaint } from "./paint.ts";
import type { HeldKey, KartEvent, State } from "./state.ts";
import { distanceToWall, type Wall, wallInTheWay } from "./walls.ts";
import type { World } from "./world.ts";

/** Far more than fingers can get ahead by. It keeps a made-up replay's state small. */
const MOST_QUEUED = 500;

export function press(state: State, way: Way): void {
  const { moves } = state;
  release(state, way);
  moves.held.push({ way, since: state.time, bumped: false });
  if (moves.queue.length < MOST_QUEUED) moves.queue.push(way);
}

export function release({ moves }: State, way: Way): void {
  moves.held = moves.held.filter((key) => key.way !== way);
}

export function isStill({ moves }: State): boolean {
  return !moves.current && moves.queue.length === 0;
}

/** One tick of Classic. Presses take their turns, and when none waits a held key repeats. */
export function stepMoves(world: World, state: State, events: KartEvent[]): void {
  if (!state.moves.current) beginMove(world, state, events);
  glide(world, state, events);
}

function beginMove(world: World, state: State, events: KartEvent[]): void {
  const { moves, kart } = state;
  const pressed = moves.queue.shift();
  const way = pressed ?? repeatingKey(world, state)?.way;
  if (!way) return;
  const wall = wallAhead(world, state, way);
  const key = moves.held.find((held) => held.way === way);
  // A fresh press owes nothing to an earlier one of the same key.
  if (key && (pressed || wall)) key.bumped = wall !== undefined;
  if (wall) {
    collide(world, state, wall, events);
  } else {
    moves.current = { way, from: { x: kart.x, y: kart.y }, ticks: 0 };
    events.push({ type: "move", way });
  }
}

/** The latest key that is held, once it has been held long enough. One stuck at a wall gives way. */
function repeatingKey(world: World, state: State): HeldKey | undefined {
  const key = state.moves.held.findLast(
    ({ way, bumped }) => !(bumped && wallAhead(world, state, way)),
  );
  return key && state.time - key.since >= world.options.ticksBeforeRepeat ? key : undefined;
}

function wallAhead({ walls, options }: World, { kart }: State, way: Way): Wall | undefined {
  return wallInTheWay(walls, options.radius, kart, UNIT_STEPS[way]);
}

function collide({ options }: World, state: State, wall: Wall, events: KartEvent[]): void {
  if (wall.side === "front") {
    state.phase = "finished";
    return;
  }
  const { kart } = state;
  const { normal } = wall;
  const charged = wall.side !== "back";
  const gap = distanceToWall(wall, kart);
  if (charged) state.knocks++;
  events.push({
    type: "knock",
    at: { x: kart.x - normal.x * gap, y: kart.y - normal.y * gap },
    normal,
    speed: TICKS_PER_SECOND / options.ticksPerMove,
    cost: charged ? options.wallCost : 0,
  });
}

function glide(world: World, state: State, events: KartEvent[]): void {
  const { options } = world;
  const { kart, moves } = state;
  const move = moves.current;
  if (!move) {
    state.velocity = { x: 0, y: 0 };
    return;
  }
  const { x, y } = UNIT_STEPS[move.way];
  const share = ++move.ticks / options.ticksPerMove;
  const speed = TICKS_PER_SECOND / options.ticksPerMove;
  kart.x = move.from.x + x * share;
  kart.y = move.from.y + y * share;
  state.velocity = { x: x * speed, y: y * speed };
  touchPaint(world, state, sweptFootprint(options, move.from, kart), events);
  if (share < 1) return;
  // At rest the kart covers less than it swept, and may have left a patch behind.
  touchPaint(world, state, sweptFootprint(options, kart, kart), events);
  state.distance++;
  moves.current = null;
}
