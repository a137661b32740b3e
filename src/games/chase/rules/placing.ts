import { cos, sin, TURN } from "../../../core/maths.ts";
import { chance, type Random, uniform } from "../../../core/random.ts";
import type { Body, Cast } from "./model.ts";
import type { Options } from "./options.ts";

/** The plane is the same everywhere. A fresh place for the prey only brings fresh scenery. */
const PREY_SCATTER = 200;

/** Everyone at rest: home far off, and a predator to each side of the way there. */
export function place(options: Options, random: Random): Cast {
  const x = uniform(random, -PREY_SCATTER, PREY_SCATTER);
  const y = uniform(random, -PREY_SCATTER, PREY_SCATTER);
  const wayHome = uniform(random, 0, TURN);
  const away = (bearing: number, range: readonly [number, number]): Body => {
    const far = uniform(random, ...range);
    const angle = wayHome + bearing;
    return { x: x + far * cos(angle), y: y + far * sin(angle), vx: 0, vy: 0 };
  };
  const predator = (side: number): Body =>
    away(side * uniform(random, ...options.predatorBearing), options.predatorDistance);
  const home = away(0, options.homeDistance);
  const huntersSide = chance(random, 0.5) ? 1 : -1;
  return {
    home: { x: home.x, y: home.y },
    prey: { x, y, vx: 0, vy: 0 },
    hunter: predator(huntersSide),
    guard: predator(-huntersSide),
  };
}
