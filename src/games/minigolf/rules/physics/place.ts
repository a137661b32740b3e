import { at } from "../../../../core/data.ts";
import { InputError } from "../../../../core/input-error.ts";
import { clamp } from "../../../../core/maths.ts";
import type { Lie } from "../course.ts";
import { apart, type Spot } from "../file/polygon.ts";
import { type Floor, heightAt } from "./floor.ts";
import type { Layout } from "./layout.ts";
import { along, distanceTo, inFront, pointAlong } from "./segment.ts";
import type { Vector } from "./vector.ts";

/** A lie in the physics' own terms. */
export interface Place extends Spot {
  /** An index into the green's floors. */
  readonly floor: number;
}

/** The point of a floor that is nearest, in plan, to a point: the point itself if it is inside. */
export function nearestOn({ edges }: Floor, point: Spot): Spot {
  let inside = false;
  let nearest = at(edges, 0).line;
  for (const [index, { line }] of edges.entries()) {
    // A ray from an inside point crosses an odd number of edges. Unlike "in front of every edge",
    // that holds where rounding has dented a straight side.
    const end = at(edges, (index + 1) % edges.length).line;
    const crosses = line.z > point.z !== end.z > point.z && inFront(line, point) * line.dz > 0;
    if (crosses) inside = !inside;
    if (distanceTo(line, point) < distanceTo(nearest, point)) nearest = line;
  }
  return inside ? point : pointAlong(nearest, clamp(along(nearest, point), 0, nearest.length));
}

export function distanceOutside(floor: Floor, point: Spot): number {
  return apart(nearestOn(floor, point), point);
}

/** The piece of the lie's tile that the lie is on, or nearest to. */
export function floorUnder({ pieces }: Layout, lie: Lie): Floor {
  const floors = pieces.get(lie.tile);
  if (!floors) throw new InputError(`Cannot use the lie: this hole has no tile ${lie.tile}.`);
  return floors.reduce((best, floor) =>
    distanceOutside(floor, lie) < distanceOutside(best, lie) ? floor : best,
  );
}

export function placeOf(layout: Layout, lie: Lie): Place {
  return { floor: floorUnder(layout, lie).index, x: lie.x, z: lie.z };
}

export function lieOf({ floors }: Layout, place: Place): Lie {
  const floor = at(floors, place.floor);
  // Adding 0 turns -0 into 0, which is what it would be after a trip through JSON.
  return { tile: floor.id, x: place.x + 0, y: heightAt(floor, place) + 0, z: place.z + 0 };
}

/** The height of the surface under a lie, and the unit vector straight out of it. */
export function groundUnder(layout: Layout, lie: Lie): { height: number; normal: Vector } {
  const floor = floorUnder(layout, lie);
  return { height: heightAt(floor, lie), normal: floor.normal };
}
