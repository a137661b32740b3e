import * as v from "valibot";
import type { Point } from "../../../core/geometry.ts";
import { integer } from "../../../core/schemas.ts";
import type { Action, Observation } from "./agent.ts";
import { FIELD, FIRST_EVIL_LEVEL, type Options } from "./options.ts";

export interface Thing extends Point {
  readonly id: number;
  readonly size: number;
  vx: number;
  vy: number;
  level: number;
  /** Where it goes after `ticksToChange`. For most things that is the level it is on. */
  nextLevel: number;
  ticksToChange: number;
  /** The tick on which a bomb hit it. */
  hitAt: number | null;
}

export interface Bomb extends Point {
  /** Ticks since it was dropped. */
  age: number;
  evilHit: number;
}

export interface State {
  phase: "playing" | "cleared" | "spent";
  time: number;
  score: number;
  dropped: number;
  goodHit: number;
  things: Thing[];
  bombs: Bomb[];
}

export const commandSchema = v.strictObject({
  type: v.literal("drop"),
  x: integer(0, FIELD),
  y: integer(0, FIELD),
});

export type BombsEvent =
  | (Point & { type: "drop" | "refuse" | "land" | "vanish" })
  | (Point & { type: "hit"; level: number; points: number })
  | (Point & { type: "combo"; count: number; points: number })
  | { type: "clear"; points: number };

export interface Bombs {
  options: Options;
  world: Options;
  state: State;
  command: v.InferOutput<typeof commandSchema>;
  event: BombsEvent;
  observation: Observation;
  action: Action;
}

export function isEvilLevel(level: number): boolean {
  return level >= FIRST_EVIL_LEVEL;
}

/** A thing that must go before the game can end: one that is evil now, or soon will be. */
export function isTarget(thing: Thing): boolean {
  return isEvilLevel(thing.level) || isEvilLevel(thing.nextLevel);
}

export function levelOf(bomb: Bomb, options: Options): number {
  return Math.floor(bomb.age / options.ticksPerLevel);
}

export function canDrop({ mostFalling, supply }: Options, { bombs, dropped }: State): boolean {
  return (mostFalling === null || bombs.length < mostFalling) && dropped !== supply;
}
