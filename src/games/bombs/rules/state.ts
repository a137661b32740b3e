import * as v from "valibot";
import type { Point } from "../../../core/geometry.ts";
import { integer } from "../../../core/schemas.ts";
import { FIELD, FIRST_EVIL_LEVEL, type Options } from "./options.ts";

export interface Thing extends Point {
  readonly id: number;
  level: number;
  vx: number;
  vy: number;
  /** The tick on which a bomb hit it. */
  hitAt: number | null;
}

export interface Bomb extends Point {
  /** Ticks since it was dropped. */
  age: number;
}

export interface State {
  time: number;
  score: number;
  dropped: number;
  things: Thing[];
  bombs: Bomb[];
}

export const commandSchema = v.strictObject({
  type: v.literal("drop"),
  x: integer(0, FIELD),
  y: integer(0, FIELD),
});

export interface Bombs {
  options: Options;
  world: Options;
  state: State;
  command: v.InferOutput<typeof commandSchema>;
  event: Point & ({ type: "drop" | "land" | "vanish" } | { type: "hit"; points: number });
}

export function isEvil(thing: Thing): boolean {
  return thing.level >= FIRST_EVIL_LEVEL;
}

export function levelOf(bomb: Bomb, options: Options): number {
  return Math.floor(bomb.age / options.ticksPerLevel);
}
