import { MAX_SEED } from "../core/random.ts";

export function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** The date where the player is, as a number: 20270131. */
export function todaysSeed(): number {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}
