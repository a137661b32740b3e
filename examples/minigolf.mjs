// carom play minigolf --bot examples/minigolf.mjs
// Tries a few thousand shots in its head, and plays the one that ends nearest to the cup.
import { simulateShot } from "carom/minigolf";

const TRIES = 3000;

export default function act({ hole, lie, strokes }) {
  let best = { miss: Number.POSITIVE_INFINITY };
  for (let index = 0; index < TRIES && best.miss > 0; index++) {
    const shot = nthShot(strokes * TRIES + index);
    const outcome = simulateShot(hole, lie, shot);
    const { x, y, z } = outcome.lie;
    const miss = Math.hypot(x - hole.cup.x, y - hole.cup.y, z - hole.cup.z);
    if (outcome.result !== "water" && miss < best.miss) best = { miss, shot };
  }
  return best.shot ?? nthShot(strokes);
}

/**
 * The game rounds a shot to 36,000 angles, 10,000 powers and 720 phases, so these are already on
 * those steps. Multiplying by numbers that share no factor with them scatters the shots evenly.
 */
function nthShot(n) {
  return {
    angle: (((n * 13_751) % 36_000) * 2 * Math.PI) / 36_000,
    power: (1 + ((n * 4_143) % 10_000)) / 10_000,
    phase: ((n * 527) % 720) / 720,
  };
}
