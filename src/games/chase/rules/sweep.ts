import { distanceToSegment, type Point } from "../../../core/geometry.ts";
import type { Cast, Predator } from "./model.ts";

const ORIGIN: Point = { x: 0, y: 0 };

/** How near the prey passed to home between two moments. */
export function nearestToHome(before: Cast, after: Cast): number {
  return distanceToSegment(after.home, before.prey, after.prey);
}

/** How near a predator passed to the prey. Both move, so it is swept as the prey sees it. */
export function nearestToPrey(before: Cast, after: Cast, predator: Predator): number {
  return distanceToSegment(ORIGIN, seenByPrey(before, predator), seenByPrey(after, predator));
}

function seenByPrey(cast: Cast, predator: Predator): Point {
  const { x, y } = predator === "hunter" ? cast.hunter : cast.guard;
  return { x: x - cast.prey.x, y: y - cast.prey.y };
}
