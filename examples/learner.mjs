// Q-learning teaches itself Road Crossing, knowing nothing of traffic: node examples/learner.mjs
import { Environment, loadGame } from "carom";

const [WAIT, UP] = [0, 1];
const LEARNING_RATE = 0.05;
const DISCOUNT = 0.9;
const EXPLORATION = 0.02;
/** The game only rewards crossings. Adding a cost for a hit makes the lesson quicker. */
const COST_OF_A_HIT = 10;

const environment = await Environment.of(await loadGame("crossing"), {
  frameSkip: 8,
  maxTicks: 3600,
});
/** For each situation, what waiting and hopping have each been worth so far. */
const table = new Map();

/** A situation is the row, and the tenths of a second until the nearest vehicle is level with us. */
function worthsOf({ x, row, vehicles }) {
  const tenths = vehicles.map((vehicle) => Math.round((10 * (x - vehicle.x)) / vehicle.vx));
  const situation = `${row} ${Math.min(15, ...tenths.filter((tenth) => tenth > -8))}`;
  if (!table.has(situation)) table.set(situation, [0, 0]);
  return table.get(situation);
}

// Seeded, so that every run of this file learns the same.
let dice = 1;
function random() {
  dice = (dice * 48271) % 2147483647;
  return dice / 2147483647;
}

function playGame(seed, learning) {
  let worths = worthsOf(environment.reset({ seed }).observation);
  for (;;) {
    const guessing = worths[WAIT] === worths[UP] || (learning && random() < EXPLORATION);
    const action = (guessing ? random() < 0.5 : worths[UP] > worths[WAIT]) ? UP : WAIT;
    const { observation, reward, terminated, truncated, info } = environment.step(action);
    const next = worthsOf(observation);
    const target = reward + (terminated ? -COST_OF_A_HIT : DISCOUNT * Math.max(...next));
    if (learning) worths[action] += LEARNING_RATE * (target - worths[action]);
    if (terminated || truncated) return info.score;
    worths = next;
  }
}

let trained = 0;
for (const goal of [0, 3, 10, 30, 100, 1000]) {
  while (trained < goal) playGame(trained++, true);
  // It is examined on seeds that it has never trained on.
  const scores = Array.from({ length: 30 }, (_, index) => playGame(1e6 + index, false));
  const mean = scores.reduce((sum, score) => sum + score) / scores.length;
  console.log(`After ${goal} games: ${mean.toFixed(1)} crossings in a minute, or before a hit`);
}
