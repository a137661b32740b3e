// A bot for Bombs. Try it: carom play bombs --bot examples/bombs.mjs --games 20

const FIELD = 1000;

/** Where a thing will be. A bounce off a wall mirrors the straight line. */
function ahead(thing, seconds) {
  const [near, far] = [thing.size / 2, FIELD - thing.size / 2];
  const mirrored = (place) =>
    place < near ? 2 * near - place : place > far ? 2 * far - place : place;
  return { x: mirrored(thing.x + thing.vx * seconds), y: mirrored(thing.y + thing.vy * seconds) };
}

export default function act({ things, bombs, secondsPerLevel, canDrop }) {
  // A bomb dropped now is half way through a thing's level when the thing is here.
  const meeting = (thing) => ahead(thing, (thing.level + 0.5) * secondsPerLevel);
  const isClear = (spot) =>
    things
      .filter((thing) => !thing.evil)
      .map(meeting)
      .every(({ x, y }) => Math.hypot(x - spot.x, y - spot.y) > 110);

  // One bomb at a time, at an evil thing with no good one in the way.
  const spot = things
    .filter((thing) => thing.evil)
    .map(meeting)
    .find(isClear);
  if (!spot || !canDrop || bombs.length > 0) return { drop: 0, x: 0, y: 0 };
  return { drop: 1, ...spot };
}
