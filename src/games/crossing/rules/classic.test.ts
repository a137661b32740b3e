import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  begin,
  car,
  clearRoads,
  cross,
  hop,
  lanes,
  pixels,
  press,
  setVehicle,
  vehicleShapes,
  wait,
  walker,
  walkerShapes,
} from "./play.testing.ts";
import { gapBetween } from "./shape.ts";

const carBox = (run) => pixels(run, vehicleShapes(run, lanes(run)[0], car(run)));
const walkerBox = (run) => pixels(run, walkerShapes(run));

test("the field is 1200 by 400 unless the options say otherwise", () => {
  expect(begin().setup.options).toMatchObject({ width: 1200, height: 400 });
});

test("lengths and speeds derive from the field's size", () => {
  const measure = (width, height) => {
    const run = begin("classic", { width, height });
    const before = carBox(run);
    wait(run, 60);
    return [carBox(run).left - before.left, before.right - before.left].map(Math.round);
  };
  expect(measure(1200, 400)).toEqual([360, 180]);
  expect(measure(600, 200)).toEqual([180, 90]);
  expect(measure(900, 600)).toEqual([270, 270]);
});

describe.each([
  [1200, 400],
  [900, 600],
  [300, 900],
  [4000, 100],
  [100, 4000],
])("at %i by %i", (width, height) => {
  const open = () => begin("classic", { width, height });

  test("one lane fills the top quarter", () => {
    const run = open();
    expect(run.state.rows.map(({ type }) => type)).toEqual(["verge", "verge", "verge", "road"]);
  });

  test("one vehicle of five shapes or more starts at the top left, inside the field and above the line", () => {
    const run = open();
    const { left, right, top, bottom } = carBox(run);
    expect(lanes(run)[0].vehicles).toHaveLength(1);
    expect(vehicleShapes(run, lanes(run)[0], car(run)).length).toBeGreaterThanOrEqual(5);
    expect(Math.min(left, top)).toBeGreaterThan(0);
    expect(left).toBeLessThan(width * 0.03);
    expect(right).toBeLessThan(width);
    expect(bottom).toBeLessThan(height / 4);
  });

  test("it drives right until wholly off, is put back on the left, and shows again within a second", () => {
    const run = open();
    for (let pass = 0; pass < 5; pass++) {
      let before = carBox(run);
      for (run.step(); carBox(run).left > before.left; run.step()) before = carBox(run);
      expect(before.left + (0.3 * width) / 60).toBeGreaterThanOrEqual(width - 1e-6);
      expect(before.left).toBeLessThanOrEqual(width + 1e-6);
      expect(carBox(run).right).toBeLessThan(0);
      wait(run, 60);
      expect(carBox(run).right).toBeGreaterThan(0);
      expect(lanes(run)[0].vehicles).toHaveLength(1);
    }
  });

  test("the pedestrian starts at the bottom centre, wholly inside the field", () => {
    const { left, right, top, bottom } = walkerBox(open());
    expect((left + right) / 2).toBeCloseTo(width / 2);
    expect(Math.min(left, top - height * 0.75, height - bottom)).toBeGreaterThan(0);
  });

  test("the sides and the bottom cannot be left", () => {
    for (const way of ["left", "right", "down"]) {
      const run = open();
      for (let tick = 0; tick < (30 * width) / height + 30; tick++) {
        press(run, way);
        const { left, right, bottom } = walkerBox(run);
        expect(Math.min(left, width - right, height - bottom)).toBeGreaterThan(0);
      }
    }
  });

  test("going above the top edge scores 1, and returns the pedestrian to the start", () => {
    const run = clearRoads(open());
    const start = walkerBox(run);
    hop(run, "left", "up", "up", "up");
    expect(run.score).toBe(0);
    hop(run, "up");
    expect([run.score, walkerBox(run)]).toEqual([1, start]);
  });
});

test.each([
  [1200, 400],
  [900, 600],
])("each press moves the pedestrian one lane height, at %i by %i", (width, height) => {
  const run = begin("classic", { width, height });
  const moves = ["up", "left", "right", "down"].map((way) => {
    const before = walkerBox(run);
    hop(run, way);
    const { left, top } = walkerBox(run);
    return [left - before.left, top - before.top].map((moved) => Math.round(moved) + 0);
  });
  const lane = height / 4;
  expect(moves).toEqual([
    [0, -lane],
    [-lane, 0],
    [lane, 0],
    [0, lane],
  ]);
});

test("a hop takes about 0.12 s, and one early press is remembered", () => {
  const run = begin();
  const events = [
    press(run, "left"),
    press(run, "left"),
    press(run, "left"),
    ...Array.from({ length: 30 }, () => run.step()),
  ];
  const landings = events.flatMap((some, tick) =>
    some.some(({ type }) => type === "landed") ? [tick + 1] : [],
  );
  expect(landings).toEqual([7, 14]);
  expect(walker(run).to).toEqual({ x: -2, y: 0 });
});

test("passes get faster and come sooner as the score grows", () => {
  const passAt = (score) => {
    const run = begin();
    while (run.score < score) cross(run);
    car(run).nose = 100;
    run.step();
    return { speed: car(run).speed, secondsAway: -car(run).nose / car(run).speed };
  };
  const [early, middle, late] = [0, 150, 300].map(passAt);
  expect([middle.speed / early.speed, late.speed / early.speed].map(Math.round)).toEqual([4, 7]);
  expect(middle.secondsAway).toBeLessThan(early.secondsAway);
  expect(late.secondsAway).toBeLessThan(middle.secondsAway);
});

describe("collision", () => {
  const inRow = (row) => {
    const run = clearRoads(begin());
    hop(run, ...Array(row).fill("up"));
    wait(run, 10);
    return run;
  };
  const gap = (run) => gapBetween(walkerShapes(run), vehicleShapes(run, lanes(run)[0], car(run)));

  test("a hit ends the game, and after that no command changes the field or the score", () => {
    const run = inRow(3);
    setVehicle(run, lanes(run)[0], { x: -1, speed: 4 });
    wait(run, 20);
    expect([run.finished, run.state.phase]).toEqual([true, "hit"]);
    const frozen = run.hash();
    hop(run, "up", "down", "left", "right");
    expect([run.hash(), run.score]).toEqual([frozen, 0]);
  });

  test("a vehicle that leaps the pedestrian within one tick still hits, and stops where it touched", () => {
    const run = inRow(3);
    setVehicle(run, lanes(run)[0], { x: -2, speed: 6 * 60 });
    run.step();
    expect(run.finished).toBe(true);
    expect(gap(run)).toBeCloseTo(0, 2);
    expect(carBox(run).left).toBeLessThan(walkerBox(run).left);
  });

  test("a hop cannot pass through a vehicle, however quick it is", () => {
    const run = clearRoads(begin("classic", { hopTicks: 2 }));
    hop(run, "up", "up");
    setVehicle(run, lanes(run)[0], { x: 1, speed: 0.1 });
    hop(run, "up", "up");
    expect([run.finished, run.score]).toEqual([true, 0]);
    expect(gap(run)).toBeCloseTo(0, 2);
  });

  test("a near miss never kills: a bumper may stop a pixel short", () => {
    const finishedWith = (x) => {
      const run = inRow(3);
      setVehicle(run, lanes(run)[0], { x, speed: 0 });
      wait(run, 2);
      return run.finished;
    };
    expect([-0.27, -0.24].map(finishedWith)).toEqual([false, true]);
  });

  test("the empty air over the bonnet is no part of the car", () => {
    const run = inRow(3);
    press(run, "up");
    wait(run, 3);
    setVehicle(run, lanes(run)[0], { x: 0.1, speed: 0 });
    const [above, below] = [walkerBox(run), carBox(run)];
    expect(Math.min(above.bottom - below.top, below.right - above.left)).toBeGreaterThan(5);
    wait(run, 5);
    expect([run.finished, run.score]).toEqual([false, 1]);
  });

  test("the game ends just when the shapes touch, wherever and however they meet", () => {
    const ways = fc.array(fc.constantFrom("up", "down", "left", "right"), { maxLength: 5 });
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    fc.assert(
      fc.property(ways, between(-6, 2), between(1, 25), (ways, x, speed) => {
        const run = inRow(2);
        setVehicle(run, lanes(run)[0], { x, speed });
        for (const way of ["up", ...ways]) {
          for (let tick = 0; tick < 7; tick++) {
            run.step(tick === 0 ? [{ type: "hop", way }] : []);
            expect(gap(run)).toBeGreaterThan(-1e-9);
          }
        }
        if (run.finished) expect(gap(run)).toBeLessThan(0.004);
      }),
    );
  });
});

test("on a narrow field, a sideways hop that fits is taken, and the next is not", () => {
  const run = clearRoads(begin("classic", { width: 500, height: 800 }));
  hop(run, "right", "right");
  expect(walker(run).to.x).toBe(1);
  expect(walkerBox(run).right).toBeLessThan(500);
});
