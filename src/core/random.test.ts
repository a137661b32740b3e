import { expect, test } from "vitest";
import { bell, createRandom, uniform, wholeNumber } from "./random.ts";

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

test("the first numbers of neighbouring seeds are spread evenly, and are unrelated", () => {
  const firsts = times(4000, (seed) => uniform(createRandom(seed)));
  const cells = Array(16).fill(0);
  for (let seed = 1; seed < firsts.length; seed++)
    cells[4 * Math.floor(4 * firsts[seed - 1]) + Math.floor(4 * firsts[seed])]++;
  for (const count of cells) expect(Math.abs(count - 250)).toBeLessThan(70);
});

test("a seed's streams differ", () => {
  expect(new Set(times(5, (stream) => uniform(createRandom(1, stream)))).size).toBe(5);
});

test("whole numbers reach both ends and no further", () => {
  const random = createRandom(1);
  expect(new Set(times(200, () => wholeNumber(random, -1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
});

test("the bell has the deviation that was asked for", () => {
  const random = createRandom(1);
  const variance =
    times(10_000, () => bell(random, 2) ** 2).reduce((sum, square) => sum + square) / 10_000;
  expect(Math.sqrt(variance)).toBeCloseTo(2, 1);
});
