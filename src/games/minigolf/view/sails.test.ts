import { expect, test } from "vitest";
import { PHASE_STEPS } from "../rules/commands.ts";
import { Sails } from "./sails.ts";

function ticksShown(sails, phase, windmills, gameSeconds) {
  sails.turn({ state: { phase, windmills }, alpha: 1, gameSeconds });
  return sails.phase * PHASE_STEPS;
}

test("the windmills turn on while a player aims, and do not jump as the shot begins", () => {
  const sails = new Sails();
  expect(ticksShown(sails, "aiming", 100, 2)).toBeCloseTo(220);
  expect(ticksShown(sails, "rolling", 221, 1 / 60)).toBeCloseTo(221);
});

test("they catch up with a replayed shot by the shorter way round", () => {
  const sails = new Sails();
  ticksShown(sails, "aiming", 10, 0);
  const first = ticksShown(sails, "rolling", PHASE_STEPS - 10, 1 / 60);
  expect(first).toBeGreaterThan(0);
  expect(first).toBeLessThan(11);
  expect(ticksShown(sails, "rolling", 50, 1)).toBeCloseTo(50);
});
