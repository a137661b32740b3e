import { at } from "../../../core/data.ts";
import { TURN } from "../../../core/maths.ts";
import type { Lie } from "../rules/course.ts";
import { apart } from "../rules/file/polygon.ts";
import type { Green } from "../rules/physics/green.ts";
import { lieOf } from "../rules/physics/place.ts";
import { address } from "../rules/physics/shot.ts";
import { walk } from "../rules/physics/walk.ts";
import { wayToCup } from "../rules/solver/route.ts";

const DIRECTIONS = 72;
const STRIDES = [0.3, 0.7, 1.2, 2, 3, 4.5];
/** Of two lines that end as near the cup, the shorter is the straighter way there. */
const COST_OF_LENGTH = 0.75;

/** The way that a player would face on walking up to the ball. */
export interface Outlook {
  readonly angle: number;
  /** How far that way leads on, and how far it has dropped by then. */
  readonly sight: number;
  readonly drop: number;
  /** The distance to the cup, round whatever is in the way. */
  readonly toCup: number;
}

/** At the cup if nothing is in the way, or else along the dry, straight line that gains the most. */
export function outlookFrom(green: Green, lie: Lie): Outlook {
  const { cup } = green.hole;
  const from = address(green, lie);
  const toCup = wayToCup(green, from).distance;
  const tryLine = (angle: number, sight: number): Outlook & { left: number } => {
    const direction = { x: Math.cos(angle), z: Math.sin(angle) };
    const { places, end, wall } = walk(green, from, direction, sight);
    const wet = places.some(({ floor }) => at(green.floors, floor).surface === "water");
    const left = wet || wall ? Infinity : wayToCup(green, end).distance;
    return { angle, sight, drop: lie.y - lieOf(green, end).y, toCup, left };
  };
  let best = tryLine(Math.atan2(cup.z - lie.z, cup.x - lie.x), apart(lie, cup));
  if (best.left < 0.01) return best;
  let least = Infinity;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    for (const sight of STRIDES) {
      const line = tryLine((TURN * direction) / DIRECTIONS, sight);
      const cost = line.left + COST_OF_LENGTH * sight;
      if (cost === Infinity) break;
      if (cost < least) [best, least] = [line, cost];
    }
  }
  return best;
}
