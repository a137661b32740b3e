import { clamp, mix } from "../../../core/maths.ts";
import { distanceForPower, powerForDistance } from "../rules/aim.ts";
import type { Tuning } from "../rules/physics/tuning.ts";

// A full shot rolls 26 units, and most putts are under two. So the gauge is linear in distance over
// a range that suits the turn, and its last part, marked red, runs on from there to full power.

export const FINE_SHARE = 0.78;
const RANGES = [2, 4, 8];
/** The range leaves this much to spare over the way to the cup. */
const SPARE = 1.6;

export class Gauge {
  readonly range: number;
  readonly #tuning: Tuning;
  readonly #longest: number;

  constructor(tuning: Tuning, toCup: number) {
    this.#tuning = tuning;
    this.#longest = distanceForPower(tuning, 1);
    const range = RANGES.find((each) => each >= SPARE * toCup) ?? Math.max(...RANGES);
    this.range = Math.min(range, FINE_SHARE * this.#longest);
  }

  /** How far the ball rolls on level felt, for a reading from 0 to 1. */
  distanceAt(reading: number): number {
    if (reading <= FINE_SHARE) return (this.range * reading) / FINE_SHARE;
    return mix(this.range, this.#longest, (reading - FINE_SHARE) / (1 - FINE_SHARE));
  }

  readingFor(distance: number): number {
    if (distance <= this.range) return (FINE_SHARE * distance) / this.range;
    return mix(FINE_SHARE, 1, clamp((distance - this.range) / (this.#longest - this.range), 0, 1));
  }

  powerAt(reading: number): number {
    return powerForDistance(this.#tuning, this.distanceAt(reading));
  }

  readingForPower(power: number): number {
    return this.readingFor(distanceForPower(this.#tuning, power));
  }
}
