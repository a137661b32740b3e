import { expect, test } from "vitest";
import { Governor, LADDER } from "./quality.ts";

/** The rungs chosen in a minute, on a machine whose frames take this long on each rung. */
function rungsOn(start, frameSeconds) {
  const governor = new Governor(start);
  const rungs = [start];
  for (let time = 0; time < 60; time += frameSeconds[governor.rung]) {
    governor.record(frameSeconds[governor.rung]);
    if (governor.rung !== rungs.at(-1)) rungs.push(governor.rung);
  }
  return rungs;
}

test("quality steps down until there are about 30 frames a second", () => {
  expect(rungsOn(1, [0.2, 0.1, 0.05, 0.03, 0.02])).toEqual([1, 2, 3]);
});

test("quality steps up on a good GPU", () => {
  expect(rungsOn(2, Array(5).fill(1 / 60))).toEqual([2, 1, 0]);
});

test("quality does not swing between a rung that is too slow and one that is quick", () => {
  expect(rungsOn(1, [0.05, 1 / 60])).toEqual([1, 0, 1]);
});

test("the lowest rung is the end", () => {
  expect(rungsOn(3, Array(6).fill(0.25)).at(-1)).toBe(LADDER.length - 1);
});
