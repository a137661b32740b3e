import { createRandom, MAX_SEED, type Random, wholeNumber } from "../../../../core/random.ts";
import { PHASE_STEPS, shotOf } from "../commands.ts";
import type { Hole } from "../course.ts";
import { greenOf } from "../physics/green.ts";
import { playShot } from "../physics/shot.ts";
import { chooseShot, type Strength } from "./choose.ts";

const HIGHEST_PAR = 20;
/** The novice's scores scatter more, and it thinks for less time, so it plays more rounds. */
const NOVICE_ROUNDS_TO_ONE = 3;

/** A par from 2 to 20: half-way between what the novice and the amateur take on average. */
export function suggestPar(hole: Hole, rounds = 12): number {
  const novice = meanStrokes(hole, "novice", NOVICE_ROUNDS_TO_ONE * rounds);
  const amateur = meanStrokes(hole, "amateur", rounds);
  return Math.max(2, Math.round((novice + amateur) / 2));
}

function meanStrokes(hole: Hole, strength: Strength, rounds: number): number {
  const random = createRandom(1);
  let total = 0;
  for (let round = 0; round < rounds; round++) total += strokesOn(hole, strength, random);
  return total / rounds;
}

function strokesOn(hole: Hole, strength: Strength, random: Random): number {
  const green = greenOf(hole);
  let lie = hole.tee;
  let strokes = 0;
  while (strokes < HIGHEST_PAR) {
    const seed = wholeNumber(random, 0, MAX_SEED);
    const situation = { hole, tuning: green.tuning, lie, windmills: seed % PHASE_STEPS, seed };
    const outcome = playShot(green, lie, shotOf(chooseShot(situation, strength)));
    strokes += outcome.result === "water" ? 2 : 1;
    if (outcome.result === "sunk") break;
    lie = outcome.lie;
  }
  return Math.min(strokes, HIGHEST_PAR);
}
