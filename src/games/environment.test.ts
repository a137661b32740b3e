import { describe, expect, test } from "vitest";
import { Environment } from "../core/environment.ts";
import { verifyReplay } from "../core/playback.ts";
import { createRandom, uniform, wholeNumber } from "../core/random.ts";
import { readReplay } from "../core/replay.ts";
import { Run } from "../core/run.ts";
import { whyOutside } from "../core/space.ts";
import { gameIds, loadGame } from "./index.ts";

const games = await Promise.all(gameIds.map((id) => loadGame(id)));
const modes = games.flatMap((game) =>
  Object.keys(game.modes)
    .filter((mode) => new Run(game, { mode }).players.length === 1)
    .map((mode) => [game.id, mode, game] as const),
);

/** A random member of an action space. */
function sample(space, random) {
  if (space.type === "discrete") return wholeNumber(random, 0, space.n - 1);
  if (space.type === "box") return uniform(random, space.low, space.high);
  return Object.fromEntries(
    Object.entries(space.spaces).map(([name, member]) => [name, sample(member, random)]),
  );
}

function playRandomly(environment, seed) {
  const random = createRandom(seed, 9);
  const steps = [];
  do steps.push(environment.step(sample(environment.actionSpace, random)));
  while (!steps.at(-1).terminated && !steps.at(-1).truncated);
  return steps;
}

describe.each(modes)("the environment of %s, %s", (id, mode, game) => {
  const create = () => Environment.of(game, { mode, maxTicks: 2400 });

  test("keeps observations in their space, pays out the score, and leaves a true replay", async () => {
    const environment = await create();
    expect(environment.id).toMatch(new RegExp(`^carom/${id}-${mode}-v\\d+$`));
    expect(environment.observationSpace.type).toBe("dict");
    for (const seed of [1, 2, 3]) {
      const first = environment.reset({ seed });
      const steps = playRandomly(environment, seed);
      for (const { observation } of [first, ...steps]) {
        expect(
          whyOutside(environment.observationSpace, observation, "observation"),
        ).toBeUndefined();
      }
      const { score } = verifyReplay(game, readReplay(JSON.stringify(environment.replay())));
      const total = steps.reduce((sum, { reward }) => sum + reward, 0);
      expect(game.better === "higher" ? total : -total).toBeCloseTo(score, 9);
    }
  });

  test("gives the same episode for the same seed and actions, also from a snapshot", async () => {
    const [one, other] = [await create(), await create()];
    const first = one.reset({ seed: 4 });
    expect(other.reset({ seed: 4 })).toEqual(first);
    const checkpoint = one.snapshot();
    const steps = playRandomly(one, 4);
    expect(playRandomly(other, 4)).toEqual(steps);
    one.reset({ seed: 5 });
    expect(one.restore(checkpoint)).toEqual(first);
    expect(playRandomly(one, 4)).toEqual(steps);
    expect(one.replay()).toEqual(other.replay());
  });
});

describe("an environment", async () => {
  const bombs = await loadGame("bombs");
  const wait = { drop: 0, x: 0, y: 0 };

  test("skips frames, and truncates at its limit", async () => {
    const environment = await Environment.of(bombs, { frameSkip: 7, maxTicks: 10 });
    environment.reset();
    expect(environment.step(wait)).toMatchObject({ truncated: false, info: { tick: 7 } });
    expect(environment.step(wait)).toMatchObject({
      truncated: true,
      terminated: false,
      info: { tick: 10 },
    });
    expect(() => environment.step(wait)).toThrow("Call reset");
    expect(environment.reset().info).toMatchObject({ seed: 2, tick: 0 });
  });

  test.each([
    [undefined, "action should be an object with drop, x, y, not undefined"],
    [{ ...wait, drop: 2 }, "action.drop should be a whole number from 0 to 1, not 2"],
    [{ ...wait, x: Number.NaN }, "action.x should be a number from 0 to 1000, not NaN"],
    [{ ...wait, z: 1 }, 'action has "z"'],
  ])("refuses the action %j, and stays as it was", async (action, message) => {
    const environment = await Environment.of(bombs);
    environment.reset();
    expect(() => environment.step(action)).toThrow(message);
    expect(environment.step(wait).info.tick).toBe(6);
  });

  test("refuses a game for two", async () => {
    const environment = await Environment.of(await loadGame("crossing"), { mode: "duel" });
    expect(() => environment.reset()).toThrow("plays one seat");
  });

  test("takes one step for one shot of minigolf", async () => {
    const environment = await Environment.of(await loadGame("minigolf"));
    environment.reset();
    environment.step({ ...sample(environment.actionSpace, createRandom(1)), power: 0.05 });
    expect(environment.run.state).toMatchObject({ phase: "aiming", golfers: [{ strokes: 1 }] });
  });
});
