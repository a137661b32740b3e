import { expect, test } from "vitest";
import { box, grid, holeOf } from "../holes.testing.ts";
import { film, NORTH } from "./shots.testing.ts";

const mill = {
  tiles: [box(-9, -9, 9, 9)],
  tee: [0.4, 0.7],
  cup: [8, 8],
  windmills: [[[0, 0], 0.5, 1, 1]],
};

test("the phase decides whether an arm is in the way", () => {
  const hole = holeOf(mill);
  expect(film(hole, NORTH, 3, hole.tee, 0.5).events).toEqual([]);
  expect(film(hole, NORTH, 3, hole.tee, 0).of("windmill")).toHaveLength(1);
});

test("an arm that comes to meet the ball sends it back faster than one that is going away", () => {
  const rebound = (turns) => {
    const hole = holeOf({ ...mill, windmills: [[[0, 0], 0.5, 1, turns]] });
    // Timed so that the arm lies along +x as the ball arrives, 0.225 s after the shot.
    const { frames } = film(hole, NORTH, 3, hole.tee, -0.225 / 12);
    return frames.find(({ velocity }) => velocity.z > 0).speed;
  };
  const armSpeed = (0.4 * 2 * Math.PI * 3) / 12;
  const arrival = Math.sqrt(9 - 1.6 * 0.655);
  expect(rebound(3)).toBeCloseTo(0.8 * arrival + 1.8 * armSpeed, 1);
  expect(rebound(-3)).toBeCloseTo(0.8 * arrival - 1.8 * armSpeed, 1);
});

test("a ball that stops under the arms is set straight out of their reach", () => {
  const hole = holeOf(mill);
  const { frames, lie } = film(hole, NORTH, 1, hole.tee, 0.5);
  const stop = frames.at(-1);
  expect(Math.hypot(stop.x, stop.z)).toBeLessThan(0.5);
  expect(Math.hypot(lie.x, lie.z)).toBeCloseTo(0.565, 6);
  expect(lie.z / lie.x).toBeCloseTo(stop.z / stop.x, 6);
});

test("it is never set through a wall or into water", () => {
  const tiles = grid([-0.45, 0.45], [-2, -0.3, 2]);
  const sketch = { ...mill, tiles, cup: [0, 1.8], surface: (tile) => ["water", "felt"][tile - 1] };
  const hole = holeOf(sketch);
  const { result, lie } = film(hole, NORTH, 1.2, hole.tee, 0.5);
  expect([result, lie.tile]).toEqual(["rest", 2]);
  expect(lie).not.toEqual(hole.tee);
  expect(Math.hypot(lie.x, lie.z)).toBeGreaterThanOrEqual(0.545);
  expect(lie.x).toBeLessThanOrEqual(0.42 + 1e-9);
});
