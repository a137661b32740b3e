// A bot for Paint Patches. Try it: carom play kart --bot examples/kart.mjs --games 20

const [UP, LEFT, RIGHT] = [1, 3, 4];
/** A patch costs 3 points, and a move half a point. */
const MOVES_A_PATCH = 6;

/** What it costs to go along a row from one lane to another, and then one row forward. */
function cost(tiles, row, from, to) {
  const crossed = tiles[row].filter((_, lane) => lane !== from && (lane - from) * (lane - to) <= 0);
  const painted = [...crossed, tiles[row + 1][to]].filter(Boolean);
  return crossed.length + MOVES_A_PATCH * painted.length;
}

export default function act({ tiles, lane }) {
  // Working back from the farthest row in sight: the least cost onwards from each lane.
  let onwards = tiles[0].map(() => 0);
  const choices = (row, from) => onwards.map((rest, to) => cost(tiles, row, from, to) + rest);
  for (let row = tiles.length - 2; row > 0; row--) {
    onwards = onwards.map((_, from) => Math.min(...choices(row, from)));
  }

  const costs = choices(0, lane);
  const least = Math.min(...costs);
  if (costs[lane] === least) return UP;
  return costs.indexOf(least) < lane ? LEFT : RIGHT;
}
