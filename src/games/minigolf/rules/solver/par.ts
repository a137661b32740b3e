import { clamp } from "../../../../core/maths.ts";
import { createRandom, MAX_SEED, wholeNumber } from "../../../../core/random.ts";
import { PHASE_STEPS, shotOf } from "../commands.ts";
import type { Hole } from "../course.ts";
import { greenOf } from "../physics/green.ts";
import { playShot } from "../physics/shot.ts";
import { chooseShot, type Strength } from "./choose.ts";

const HIGHEST_PAR = 20;
/** A mean of 2.35 makes a par of 3: par should be within a fair player's reach more often than not. */
const GENEROSITY = 0.15;

/** What a computer player takes on a hole, in each of several rounds. It stops at 20 strokes. */
function sampleStrokes(hole: Hole, strength: Strength, rounds: number): number[] {
  const green = greenOf(hole);
  const random = createRandom(1);
  return Array.from({ length: rounds }, () => {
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
  });
}

/** A par, from 2 to 20, from the mean score of a bot with a person's errors. */
export function suggestPar(hole: Hole, rounds = 12): number {
  const total = sampleStrokes(hole, "amateur", rounds).reduce((sum, strokes) => sum + strokes, 0);
  return clamp(Math.round(total / rounds + GENEROSITY), 2, HIGHEST_PAR);
}
