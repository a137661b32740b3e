// A bot for Road Crossing. Try it: carom play crossing --bot examples/crossing.mjs --max-ticks 36000

const [WAIT, UP] = [0, 1];
/** In lanes, with a little to spare. */
const MY_HALF_WIDTH = 0.35;
/** Long enough to hop into a lane and out of it again. */
const CROSSING_SECONDS = 0.3;

/** Whether any part of a vehicle will be in the column `x` during the next `seconds`. */
function threatens(vehicle, x, seconds) {
  const reach = vehicle.length / 2 + MY_HALF_WIDTH;
  const later = vehicle.x + vehicle.vx * seconds;
  return Math.min(vehicle.x, later) - reach < x && x < Math.max(vehicle.x, later) + reach;
}

export default function act({ x, canHop, vehicles }) {
  // Look both ways, then go.
  const danger = vehicles
    .filter((vehicle) => vehicle.ahead === 1)
    .some((vehicle) => threatens(vehicle, x, CROSSING_SECONDS));
  return canHop && !danger ? UP : WAIT;
}
