import { expect, test } from "vitest";
import { createRandom } from "../src/core/random.ts";
import { box, grid, holeOf } from "../src/games/minigolf/rules/holes.testing.ts";
import { holesIn, nastyHoles, roughHoles } from "./soak/holes.ts";
import { Referee } from "./soak/referee.ts";
import { soak } from "./soak/shots.ts";

const corpus = process.env.CAROM_COURSE_CORPUS;
const faultsOn = (holes, shots) =>
  holes.flatMap((hole, seed) => soak(hole, shots, createRandom(seed)).faults);

test("no shot on a built-in hole goes wrong", () => {
  expect(faultsOn(holesIn("courses"), 8)).toEqual([]);
});

test.runIf(corpus)("no shot on a public hole goes wrong", () => {
  expect(faultsOn(holesIn(corpus), 15)).toEqual([]);
});

test("no shot on a nasty hole goes wrong", () => {
  expect(faultsOn(nastyHoles(), 4)).toEqual([]);
});

test("no shot on rough ground goes wrong", () => {
  const holes = roughHoles(20, createRandom(1));
  expect(holes.length).toBeGreaterThan(10);
  expect(faultsOn(holes, 20)).toEqual([]);
});

test("the referee sees a ball off its tile, in a wall, or through one", () => {
  const obstacles = [[box(0.4, 0.4, 0.6, 0.6), 1]];
  const hole = holeOf({
    tiles: grid([0, 1, 2], [0, 1]),
    tee: [0.1, 0.1],
    cup: [1.5, 0.5],
    obstacles,
  });
  const referee = new Referee(hole);
  const spot = (x, z, y = 0) => ({ x, y, z });
  const on = [spot(0.2, 0.2), spot(1.01, 0.2), spot(0.2, 0.2, 0.01)].map((p) => referee.isOn(0, p));
  expect(on).toEqual([true, false, false]);
  const ends = [
    spot(0.2, 0.03),
    spot(0.2, 0.029),
    spot(0.9, 0.5),
    spot(0.52, 0.22),
    spot(0.6, 0.28),
  ];
  const clear = ends.map((to) => referee.isClear(0, spot(0.2, 0.5), to));
  expect(clear).toEqual([true, false, false, true, false]);
  expect([spot(0.2, 0.03), spot(0.2, 0.2)].map((p) => referee.touches(0, p))).toEqual([
    true,
    false,
  ]);
});
