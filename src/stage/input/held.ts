import type { Point } from "../../core/geometry.ts";
import type { Action, Press } from "./actions.ts";
import type { Pad } from "./pads.ts";

/** What is down for the game, by its source: a key's code, or a pad's button or tilt. */
const down = new Map<string, Press>();
/** Pressed since the last tick, so that a tap between two ticks is seen by one of them. */
const tapped = new Map<string, Press>();
let pads: readonly Pad[] = [];

export function hold(source: string, press: Press): void {
  down.set(source, press);
  tapped.set(source, press);
}

export function release(source: string): void {
  down.delete(source);
}

export function releaseAll(): void {
  down.clear();
  tapped.clear();
}

export function forgetTaps(): void {
  tapped.clear();
}

export function holdSticks(current: readonly Pad[]): void {
  pads = current;
}

function sources(action: Action, player: number | undefined): string[] {
  return [...down, ...tapped]
    .filter(([, press]) => press.action === action && (player ?? press.player) === press.player)
    .map(([source]) => source);
}

/** Whether that player, or anyone, holds a key, button or stick for this action. */
export function isHeld(action: Action, player?: number): boolean {
  return sources(action, player).length > 0;
}

/** The left stick, or failing that the keys and the cross. Down is +y; the length is at most 1. */
export function stick(player?: number): Point {
  const tilted = pads.find(
    ({ left }, index) => (player ?? index) === index && (left.x !== 0 || left.y !== 0),
  );
  if (tilted) return tilted.left;
  const digital = (action: Action): number =>
    Number(sources(action, player).some((source) => !source.includes("tilt")));
  const x = digital("right") - digital("left");
  const y = digital("down") - digital("up");
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

/** The right stick of any pad, for cameras. */
export function lookStick(): Point {
  return pads.find(({ right }) => right.x !== 0 || right.y !== 0)?.right ?? { x: 0, y: 0 };
}
