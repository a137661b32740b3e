import { expect, test } from "vitest";
import { box, grid, holeOf } from "../holes.testing.ts";
import { EAST, film, NORTH } from "./shots.testing.ts";

/** A putt that passes `wide` of the centre of a cup 1 away, at `speed`. */
function putt(wide, speed, tiles = [box(-9, -9, 19, 9)]) {
  return film(holeOf({ tiles, tee: [-1, wide], cup: [0, 0] }), EAST, Math.sqrt(speed ** 2 + 1.6));
}

test.each([0, 0.03, 0.06])("%d from the centre, a ball drops below 1.63 (1 − (d/R)²)", (wide) => {
  const limit = 1.63 * (1 - (wide / 0.07) ** 2);
  expect(putt(wide, limit - 0.001)).toMatchObject({ result: "sunk", lie: { x: 0, z: 0 } });
  expect(putt(wide, limit + 0.001).result).toBe("rest");
});

test("a ball that dies just over the rim drops, and one just short does not", () => {
  const hole = holeOf({ tiles: [box(-2, -2, 2, 2)], tee: [-1, 0], cup: [0, 0] });
  expect(film(hole, EAST, Math.sqrt(1.6 * 0.931)).result).toBe("sunk");
  expect(film(hole, EAST, Math.sqrt(1.6 * 0.929)).result).toBe("rest");
});

test("the lip bends a fast ball round the cup and slows it, less the faster it goes", () => {
  const bend = (speed) => {
    const { lie, of, frames } = putt(0.04, speed);
    expect(of("lip")).toHaveLength(1);
    expect(frames.every((frame, i) => i === 0 || frame.speed <= frames[i - 1].speed)).toBe(true);
    return Math.atan2(0.04 - lie.z, lie.x);
  };
  expect(bend(1.7)).toBeGreaterThan(0.2);
  expect(bend(4)).toBeGreaterThan(0);
  expect(bend(4)).toBeLessThan(0.1);
  expect(putt(0.071, 1).events).toEqual([]);
});

test("a cup that overlaps a seam takes a ball on the next tile", () => {
  expect(putt(0.04, 0.5, grid([-2, 2], [-2, 0.01, 2])).result).toBe("sunk");
});

test("a cup on a slope of 48° takes a ball", () => {
  const tiles = grid([-1, 1], [-1, 0, 2], (_x, z) => Math.max(0, -1.11 * z));
  expect(film(holeOf({ tiles, tee: [0, 0.5], cup: [0, -0.4] }), NORTH, 2.9).result).toBe("sunk");
});

test("a cup does not take a ball through a wall", () => {
  const tiles = grid([-1, 0, 1], [-9, -8, 9]);
  const sketch = { tiles, fenced: (a, b) => a === 3 && b === 4, tee: [-0.031, 1], cup: [0.031, 0] };
  expect(film(holeOf(sketch), NORTH, 1.28)).toMatchObject({ result: "rest", events: [] });
});
