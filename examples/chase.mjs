// A bot for Homeward. Try it: carom play chase --bot examples/chase.mjs --games 20

const LOOK_AHEAD_SECONDS = 0.5;
/** A predator further off than this is not worth a swerve. */
const WARY = 5;

function unit({ x, y }) {
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

/** A push away from where a predator is about to be: the nearer, the harder. */
function dread(predator, prey) {
  const soon = {
    x: predator.x + (predator.vx - prey.vx) * LOOK_AHEAD_SECONDS,
    y: predator.y + (predator.vy - prey.vy) * LOOK_AHEAD_SECONDS,
  };
  const fear = Math.max(0, 1 - Math.hypot(soon.x, soon.y) / WARY);
  const towards = unit(soon);
  return { x: -2 * fear * towards.x, y: -2 * fear * towards.y };
}

// Every place is measured from the prey, so `home` is also the way home.
export default function act({ prey, home, hunter, guard }) {
  const urges = [unit(home), dread(hunter, prey), dread(guard, prey)];
  return unit({
    x: urges.reduce((sum, { x }) => sum + x, 0),
    y: urges.reduce((sum, { y }) => sum + y, 0),
  });
}
