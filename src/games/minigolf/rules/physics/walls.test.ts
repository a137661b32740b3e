import { expect, test } from "vitest";
import { box, grid, holeOf } from "../holes.testing.ts";
import { EAST, film, NORTH, SOUTH, WEST } from "./shots.testing.ts";

const room = { tiles: [box(-1, -9, 1, 9)], tee: [0, 0], cup: [0, -8] };

test.each([0, 0.4, 1.2])("at %d radians a bounce keeps 0.8 of the speed into the wall", (angle) => {
  const shot = film(holeOf(room), angle, 4);
  const [bounce] = shot.of("bounce");
  const arrival = Math.sqrt(16 - (1.6 * 0.97) / Math.cos(angle));
  expect(bounce.at.x).toBeCloseTo(0.97, 9);
  expect(bounce.speed).toBeCloseTo(arrival * Math.cos(angle), 9);
  expect(bounce.normal.x).toBe(-1);
  const { velocity } = shot.frames.find((frame) => frame.velocity.x < 0);
  expect(velocity.z / -velocity.x).toBeCloseTo(Math.tan(angle) / 0.8, 9);
});

test("the end of a wall on the next tile turns the ball, at its true radius", () => {
  // An L: the inside corner is at the origin.
  const tiles = [...grid([-1, 0], [-1, 0, 1]), box(0, -1, 1, 0)];
  const past = (x) => film(holeOf({ tiles, tee: [x, -0.5], cup: [0.8, -0.8] }), SOUTH, 1.2);
  const [{ at, normal }] = past(-0.015).of("bounce");
  expect(Math.hypot(at.x, at.z)).toBeCloseTo(0.03, 9);
  expect(normal.x).toBeCloseTo(-0.5, 9);
  expect(past(-0.031).events).toEqual([]);
});

test("a wall with no thickness stops the hardest shot from either side", () => {
  const tiles = grid([-1, 0, 1], [-9, -8, 1]);
  const sides = { tiles, fenced: (a, b) => a === 3 && b === 4, cup: [0.5, -8.5] };
  const xs = (x, angle) =>
    film(holeOf({ ...sides, tee: [x, 0] }), angle, 6.5).frames.map((f) => f.x);
  expect(Math.max(...xs(-0.5, EAST))).toBeLessThanOrEqual(-0.03);
  expect(Math.min(...xs(0.5, WEST))).toBeGreaterThanOrEqual(0.03);
});

test("a corridor 0.1 wide lets the ball through", () => {
  const tiles = [box(-0.05, -1, 0.05, 1), box(-0.05, -9, 0.05, -1)];
  const { lie, of } = film(holeOf({ tiles, tee: [0, 0.9], cup: [0, -8.9] }), NORTH + 0.1, 2.5);
  expect(of("bounce").length).toBeGreaterThan(2);
  expect(lie.z).toBeLessThan(-2);
});

test("a ball passes under a ramp that rises from its own floor", () => {
  const tiles = [
    box(0, 0, 1, 1),
    box(1, 0, 2, 1),
    box(0, -3, 1, 0, (_x, z) => -0.2 * z),
    box(1, -2, 2, 0),
    box(1, -3, 2, -2),
    box(-3, -3, 1, -2),
  ];
  const hole = holeOf({ tiles, tee: [1.5, -2.5], cup: [0.5, 0.5] });
  expect(film(hole, WEST, 2)).toMatchObject({ lie: { tile: 6, y: 0 }, events: [] });
  const onTop = { tile: 3, x: 0.5, y: 0.5, z: -2.5 };
  expect(film(hole, SOUTH + 0.01, 1, onTop).frames.find(({ z }) => z > -1).tile).toBe(3);
});

test.each([false, true])("an obstacle turns the ball (reversed: %s), over any tile", (reversed) => {
  const outline = reversed ? box(-0.5, 1, 0.5, 1.2).toReversed() : box(-0.5, 1, 0.5, 1.2);
  const tiles = grid([-1, 0, 1], [-9, 9]);
  const hole = holeOf({ tiles, tee: [0.3, 0], cup: [0.5, -8], obstacles: [[outline, 1]] });
  expect(film(hole, SOUTH, 2).of("bounce")[0].at.z).toBeCloseTo(0.97, 9);
});

test("a ball put down in a corner is first moved out to its radius", () => {
  const { lie } = film(holeOf(room), EAST, 0, { tile: 1, x: 1, y: 0, z: 9 });
  expect([lie.x, lie.z]).toEqual([expect.closeTo(0.97, 5), expect.closeTo(8.97, 5)]);
});

test("bumpers kick less each time, and then are only posts", () => {
  const bumpers = [
    [[0, 0.4], 0.1],
    [[0, -0.4], 0.1],
  ];
  const { of, frames, result } = film(holeOf({ ...room, bumpers }), SOUTH, 1);
  const [first, second] = of("bumper");
  expect(first.at.z).toBeCloseTo(0.27, 9);
  expect(second.speed ** 2).toBeCloseTo((0.8 * first.speed + 1.6) ** 2 - 1.6 * 0.54, 6);
  expect(of("bumper").map(({ bumper }) => bumper)).toEqual([0, 1, 0, 1, 0, 1]);
  expect(of("bounce").length).toBeGreaterThan(0);
  expect(Math.max(...frames.map(({ speed }) => speed))).toBeLessThanOrEqual(6.5);
  expect(result).toBe("rest");
});

test("a bumper that overhangs a wall is met from the other side too", () => {
  const tiles = grid([-1, 0, 1], [-9, -8, 9]);
  const lanes = { tiles, fenced: (a, b) => a === 3 && b === 4, tee: [-0.1, 0], cup: [0.5, 8] };
  const hole = holeOf({ ...lanes, bumpers: [[[0.1, 1], 0.3]] });
  expect(film(hole, SOUTH, 2).of("bumper").length).toBeGreaterThan(0);
});

test("a ball put down on the very end of a wall stays on its own side", () => {
  const tiles = grid([-1, 0, 1], [-1, 0, 1]);
  const hole = holeOf({
    tiles,
    fenced: (a, b) => a === 3 && b === 4,
    tee: [0.5, 0.5],
    cup: [0.5, -0.5],
  });
  expect(film(hole, EAST, 0, { tile: 3, x: 0, y: 0, z: 0 }).lie.x).toBeCloseTo(-0.03, 5);
  expect(film(hole, EAST, 0, { tile: 4, x: 0, y: 0, z: 0 }).lie.x).toBeCloseTo(0.03, 5);
});
