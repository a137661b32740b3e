import { clamp, cos, sin } from "../../../core/maths.ts";
import type { Lie } from "./course.ts";
import type { Spot } from "./file/polygon.ts";
import type { Green } from "./physics/green.ts";
import { lieOf } from "./physics/place.ts";
import { address } from "./physics/shot.ts";
import type { Tuning } from "./physics/tuning.ts";
import { walk } from "./physics/walk.ts";

export interface AimLine {
  /** On the surface: the ball, each seam that the line crosses, and its end. */
  readonly points: readonly Lie[];
  /** The normal of the wall at its end, if it reaches one. */
  readonly wall: Spot | null;
}

/** Where a shot points, as far as the first bounce. Reading the slopes is left to the player. */
export function aimLine(green: Green, from: Lie, angle: number, length: number): AimLine {
  const direction = { x: cos(angle), z: sin(angle) };
  const { places, wall } = walk(green, address(green, from), direction, length);
  return { points: places.map((place) => lieOf(green, place)), wall };
}

/** How far a shot rolls on level felt: s = v²/2a. */
export function distanceForPower({ topSpeed, friction }: Tuning, power: number): number {
  const speed = power * topSpeed;
  return (speed * speed) / (2 * friction.felt);
}

/** The power, at most 1, that rolls this far on level felt. */
export function powerForDistance(tuning: Tuning, distance: number): number {
  return Math.sqrt(clamp(distance / distanceForPower(tuning, 1), 0, 1));
}
