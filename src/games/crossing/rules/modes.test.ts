import { describe, expect, test } from "vitest";
import { TICKS_PER_HOUR } from "../../../core/game.ts";
import crossing from "./index.ts";
import {
  begin,
  clearRoads,
  cross,
  hop,
  lanes,
  press,
  setVehicle,
  wait,
  walker,
} from "./play.testing.ts";

/** Runs a car into the pedestrian, who stands in a lane. */
function runOver(run) {
  const { to, hits } = walker(run);
  const lane = lanes(run).find(({ y }) => y === to.y);
  setVehicle(run, lane, { x: to.x - lane.heading, speed: 4 });
  while (walker(run).hits === hits) run.step();
  clearRoads(run);
}

describe("Rush hour", () => {
  test("ten crossings win, with three stars", () => {
    const run = begin("rush");
    for (let crossings = 0; crossings < 9; crossings++) cross(run);
    expect(run.finished).toBe(false);
    cross(run);
    expect([run.state.phase, run.score, run.standings()[0].stars]).toEqual(["won", 10, 3]);
  });

  test("a press too many at the far side does not start the next crossing", () => {
    const run = clearRoads(begin("rush"));
    hop(run, ...Array(6).fill("up"));
    press(run, "up");
    press(run, "up");
    wait(run, 30);
    expect([run.score, walker(run).to]).toEqual([1, { x: 0, y: 0 }]);
  });

  test("the third hit ends it", () => {
    const run = clearRoads(begin("rush"));
    const ends = [1, 2, 3].map(() => {
      hop(run, "up");
      runOver(run);
      wait(run, 60);
      return run.finished;
    });
    expect(ends).toEqual([false, false, true]);
  });

  test("a hit forgets the early press, and presses while tumbling do nothing", () => {
    const run = clearRoads(begin("rush"));
    setVehicle(run, lanes(run)[0], { x: 1, speed: 0.1 });
    press(run, "up");
    press(run, "left");
    wait(run, 20);
    press(run, "right");
    wait(run, 60);
    expect(walker(run)).toMatchObject({ hits: 1, to: { x: 0, y: 0 } });
  });
});

describe("Easy", () => {
  test("a hit only bumps you back to the last verge, however often", () => {
    const run = clearRoads(begin("easy"));
    cross(run);
    hop(run, "up", "up", "right");
    for (let hit = 0; hit < 12; hit++) {
      hop(run, "up", "left");
      runOver(run);
      wait(run, 45);
      expect([walker(run).to, run.score, run.finished]).toEqual([{ x: 1, y: 2 }, 1, false]);
    }
  });

  test("it lasts a minute, and counts the last five seconds down", () => {
    const run = begin("easy");
    const counted = wait(run, 4000).flatMap((event) => event.seconds ?? []);
    expect([run.tick, run.state.phase, counted]).toEqual([3600, "time", [5, 4, 3, 2, 1]]);
  });
});

test("two players hop and score apart", () => {
  const run = clearRoads(begin("duel"));
  for (let row = 0; row < 7; row++) {
    press(run, "up", 1);
    wait(run, 6);
  }
  hop(run, "right");
  expect(run.standings().map(({ score }) => score)).toEqual([0, 1]);
  expect([0, 1].map((seat) => walker(run, seat).to.x)).toEqual([2, -1]);
});

describe("Endless", () => {
  /** Goes forward round the trees, with no traffic. */
  function travel(run, rows) {
    let aside = "left";
    while (run.score < rows) {
      if (hop(clearRoads(run), "up")[0].type !== "blocked") continue;
      hop(run, aside);
      if (Math.abs(walker(run).to.x) === run.world.lastColumn)
        aside = aside === "left" ? "right" : "left";
    }
    return run;
  }

  test("each new row scores once, and the way back is five rows long", () => {
    const run = travel(
      begin("endless", { endless: { ...crossing.modes.endless.options.endless, mostTrees: 0 } }),
      20,
    );
    hop(run, ...Array(9).fill("down"));
    expect([run.score, walker(run).to.y]).toEqual([20, 15]);
    hop(clearRoads(run), ...Array(6).fill("up"));
    expect(run.score).toBe(21);
  });

  test("a tree is in the way", () => {
    const run = begin("endless");
    run.state.rows[1].trees = [0];
    expect(hop(run, "up").map(({ type }) => type)).toEqual(["blocked"]);
    expect(walker(run).to).toEqual({ x: 0, y: 0 });
  });

  test("it has roads both ways, railways and trees, and gets faster", () => {
    const run = begin("endless");
    const seen = new Map();
    const speeds = new Map();
    for (let row = 1; row <= 220; row++) {
      for (const each of run.state.rows) {
        if (!seen.has(each.y) && each.type === "road") speeds.set(each.y, each.vehicles[0].cruise);
        seen.set(each.y, each.trees?.length ? "trees" : `${each.type}${each.heading ?? ""}`);
      }
      travel(run, row);
    }
    const mean = (some) => some.reduce((sum, speed) => sum + speed) / some.length;
    const all = [...speeds.values()];
    expect([...new Set(seen.values())].sort()).toEqual([
      "railway-1",
      "railway1",
      "road-1",
      "road1",
      "trees",
      "verge",
    ]);
    expect(mean(all.slice(-15))).toBeGreaterThan(1.8 * mean(all.slice(0, 15)));
  });
});

test.each(["classic", "endless"])("half an hour of %s leaves the state no bigger", (mode) => {
  const run = begin(mode, { lives: null });
  const sizes = [];
  for (let sixth = 1; sixth <= 6; sixth++) {
    while (run.tick < (sixth * TICKS_PER_HOUR) / 12) {
      // Forward without looking, and aside now and then to get round trees.
      const way = run.tick % 100 > 0 ? "up" : run.tick % 1000 < 500 ? "left" : "right";
      press(run, way);
      wait(run, 19);
    }
    sizes.push(JSON.stringify(run.state).length);
  }
  expect([run.tick, run.score > 200]).toEqual([TICKS_PER_HOUR / 2, true]);
  expect(Math.max(...sizes)).toBeLessThan(1.5 * sizes[0]);
});
