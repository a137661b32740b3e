import { at } from "../../../../core/data.ts";
import type { Spot } from "../file/polygon.ts";
import type { Green } from "./green.ts";
import type { Place } from "./place.ts";
import { sweep } from "./sweep.ts";

export interface Walk {
  /** Its start, each seam that it crossed, and its end. */
  readonly places: readonly Place[];
  readonly end: Place;
  /** The normal of the wall that stopped it. */
  readonly wall: Spot | null;
}

/**
 * Carries a ball `length` along a line that is straight in plan, or as far as the first wall that
 * `probe` finds.
 */
export function walk(
  { floors }: Green,
  from: Place,
  direction: Spot,
  length: number,
  probe = sweep,
): Walk {
  const places = [from];
  let end = from;
  let left = length;
  // A straight line crosses each floor only once.
  while (places.length <= floors.length + 1) {
    const hit = probe(at(floors, end.floor), end, direction);
    const stride = Math.min(left, hit.distance);
    const beyond = hit.kind === "seam" && stride < left ? hit.index : null;
    const floor = beyond ?? end.floor;
    end = { floor, x: end.x + direction.x * stride, z: end.z + direction.z * stride };
    places.push(end);
    if (beyond === null) return { places, end, wall: stride < left ? hit.normal : null };
    left -= stride;
  }
  return { places, end, wall: null };
}
