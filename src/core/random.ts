import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { at } from "./data.ts";

export const MAX_SEED = 0xffff_ffff;

/** A generator's state as plain data, so that it can live in a game's state. */
export interface Random {
  words: readonly number[];
}

/** Streams of one seed never overlap. The rules have stream 0, and the bot in seat n has n + 1. */
export function createRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(scrambled(seed));
  // Even stream 0 jumps once: a fresh generator is mostly ones and zeros in runs.
  for (let jump = 0; jump <= stream; jump++) generator.jump();
  return { words: generator.getState() };
}

/** The generator is linear in its seed, so seeds 1, 2, 3 would give related games. Multiplying is not. */
function scrambled(seed: number): number {
  const once = Math.imul(seed ^ (seed >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}

/** From `low` up to, but never, `high`. */
export function uniform(random: Random, low = 0, high = 1): number {
  const generator = xoroshiro128plusFromState(random.words);
  const fraction = uniformFloat64(generator);
  random.words = generator.getState();
  return low + (high - low) * fraction;
}

/** From `low` to `high`, both included. */
export function wholeNumber(random: Random, low: number, high: number): number {
  return low + Math.floor(uniform(random, 0, high - low + 1));
}

export function chance(random: Random, probability: number): boolean {
  return uniform(random) < probability;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return at(items, wholeNumber(random, 0, items.length - 1));
}

/** Bell-shaped about 0, as people's errors are: a sum of three uniforms, so within 3 deviations. */
export function bell(random: Random, deviation: number): number {
  return (uniform(random, -1) + uniform(random, -1) + uniform(random, -1)) * deviation;
}
