// Engines round `Math.sin` and its kin differently, which would make a replay drift. These are
// written in plain arithmetic, and give the same bits everywhere.
import portableAtan2 from "@stdlib/math-base-special-atan2";
import portableCos from "@stdlib/math-base-special-cos";
import portableExp from "@stdlib/math-base-special-exp";
import portableSin from "@stdlib/math-base-special-sin";

export const sin: (radians: number) => number = portableSin;
export const cos: (radians: number) => number = portableCos;
export const exp: (power: number) => number = portableExp;
export const atan2: (y: number, x: number) => number = portableAtan2;

/** One whole turn, in radians. */
export const TURN = 2 * Math.PI;

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

/** `from` at share 0, `to` at share 1. */
export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The same direction, from -π to π. */
export function wrapAngle(radians: number): number {
  return radians - TURN * Math.round(radians / TURN);
}
