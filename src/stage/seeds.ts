import { MAX_SEED } from "../core/random.ts";

export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** The date where the player is, as a number: 20270131. */
export function todaysSeed(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** Whether a seed is some day's. Fewer than one random seed in 100,000 looks like one. */
export function isDailySeed(seed: number): boolean {
  return /^20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.test(String(seed));
}
