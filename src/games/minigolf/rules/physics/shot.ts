import { at } from "../../../../core/data.ts";
import { cos, sin } from "../../../../core/maths.ts";
import type { Lie } from "../course.ts";
import type { Ball, Result } from "./ball.ts";
import { headingOn } from "./floor.ts";
import type { Green } from "./green.ts";
import { lieOf, type Place, placeOf } from "./place.ts";
import { clearOfWalls, clearOfWindmills } from "./relief.ts";
import { roll } from "./roll.ts";

export interface Shot {
  /** In radians from +x towards +z. */
  readonly angle: number;
  /** From 0 to 1 of top speed. */
  readonly power: number;
  /** How far through their cycle the windmills are, from 0 to 1. */
  readonly phase?: number;
}

export interface Outcome {
  readonly result: Result;
  /** Where the next shot is played from: after water, the lie before. When sunk, the cup. */
  readonly lie: Lie;
  readonly seconds: number;
}

/** Where a ball on this lie is struck from. */
export function address(green: Green, lie: Lie): Place {
  return clearOfWalls(green, placeOf(green, lie));
}

export function strike(green: Green, from: Place, { angle, power, phase = 0 }: Shot): Ball {
  return {
    floor: from.floor,
    x: from.x,
    z: from.z,
    heading: headingOn(at(green.floors, from.floor), { x: cos(angle), z: sin(angle) }),
    speed: power * green.tuning.topSpeed,
    seconds: 0,
    phase,
    kicks: 0,
    stalls: 0,
    leg: null,
    result: null,
  };
}

/** Where a ball that has finished rolling is played from next. */
export function nextLie(green: Green, from: Lie, ball: Ball): Lie {
  if (ball.result === "sunk") return green.hole.cup;
  const place = ball.result === "water" ? null : clearOfWindmills(green, ball);
  return place ? lieOf(green, place) : from;
}

/** A whole shot at once. A search that tries many from one lie need `address` it only once. */
export function playShot(
  green: Green,
  from: Lie,
  shot: Shot,
  place = address(green, from),
): Outcome {
  const ball = strike(green, place, shot);
  roll(green, ball, Number.POSITIVE_INFINITY);
  return { result: ball.result ?? "rest", lie: nextLie(green, from, ball), seconds: ball.seconds };
}
