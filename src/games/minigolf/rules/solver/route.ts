import { at } from "../../../../core/data.ts";
import { clamp, cos, sin, TURN } from "../../../../core/maths.ts";
import type { Hole } from "../course.ts";
import { apart, type Spot } from "../file/polygon.ts";
import { type Floor, heightAt } from "../physics/floor.ts";
import type { Green } from "../physics/green.ts";
import { distanceOutside, floorUnder, type Place } from "../physics/place.ts";
import { pointAlong } from "../physics/segment.ts";
import { sweep } from "../physics/sweep.ts";

// How far a lie is from the cup, going the way that a ball must: through the links, and round
// walls and obstacles. Waypoints stand on seams and about corners, and each knows its own distance.

interface Waypoint extends Spot {
  /** One floor, or the two that meet at its seam. */
  readonly floors: readonly Floor[];
  toCup: number;
}

/** The waypoints on each floor, nearest to the cup first. */
type Routes = readonly (readonly Waypoint[])[];

const SEAM_SPACING = 0.25;
const MOST_ON_A_SEAM = 9;
const MOST_ABOUT_POSTS = 120;
/** A hexagon this size, about a circle of radius 1, just clears it. */
const HEXAGON = Array.from({ length: 6 }, (_, corner) => ({
  x: 1.25 * cos((TURN * (corner + 0.25)) / 6),
  z: 1.25 * sin((TURN * (corner + 0.25)) / 6),
}));
/** A unit of climb counts as this much distance. */
const CLIMB = 2;
/** A blocked way counts as this much longer. It is not ruled out, as waypoints can miss a gap. */
const DETOUR = 100;

const known = new WeakMap<Hole, Routes>();

function routesOf(green: Green): Routes {
  const routes = known.get(green.hole) ?? survey(green);
  known.set(green.hole, routes);
  return routes;
}

/** The distance from a place to the cup, and the point to head for first. */
export function wayToCup(green: Green, place: Place): { distance: number; towards: Spot } {
  const floor = at(green.floors, place.floor);
  let distance = Number.POSITIVE_INFINITY;
  let towards: Spot = green.hole.cup;
  for (const waypoint of at(routesOf(green), place.floor)) {
    if (waypoint.toCup >= distance) break;
    const through = distanceThrough(floor, place, waypoint, distance);
    if (through < distance) [distance, towards] = [through, waypoint];
  }
  return { distance, towards };
}

function survey(green: Green): Routes {
  const { floors, hole } = green;
  const cup = { x: hole.cup.x, z: hole.cup.z, floors: [floorUnder(green, hole.cup)], toCup: 0 };
  const routes = floors.map((): Waypoint[] => []);
  for (const waypoint of [cup, ...floors.flatMap((floor) => waypointsOn(floors, floor))]) {
    for (const floor of waypoint.floors) at(routes, floor.index).push(waypoint);
  }
  // Bellman and Ford's method: a waypoint that has come nearer the cup tells its neighbours.
  const improved = new Set<Waypoint>([cup]);
  for (const waypoint of improved) {
    improved.delete(waypoint);
    for (const floor of waypoint.floors) {
      for (const other of at(routes, floor.index)) {
        const through = distanceThrough(floor, other, waypoint, other.toCup);
        if (through >= other.toCup - 1e-3) continue;
        other.toCup = through;
        improved.add(other);
      }
    }
  }
  return routes.map((waypoints) =>
    waypoints.filter(({ toCup }) => Number.isFinite(toCup)).sort((a, b) => a.toCup - b.toCup),
  );
}

function waypointsOn(floors: readonly Floor[], floor: Floor): Waypoint[] {
  if (floor.surface === "water") return [];
  const waypoint = ({ x, z }: Spot, ...beyond: Floor[]): Waypoint => ({
    x,
    z,
    floors: [floor, ...beyond],
    toCup: Number.POSITIVE_INFINITY,
  });
  const onSeams = floor.edges.flatMap(({ line, across }) => {
    if (across === null || across < floor.index || at(floors, across).surface === "water")
      return [];
    const count = clamp(Math.round(line.length / SEAM_SPACING), 1, MOST_ON_A_SEAM);
    return Array.from({ length: count }, (_, index) =>
      waypoint(pointAlong(line, (line.length * (index + 0.5)) / count), at(floors, across)),
    );
  });
  const aboutPosts = floor.posts
    .flatMap(({ x, z, reach }) =>
      HEXAGON.map((to) => ({ x: x + to.x * reach, z: z + to.z * reach })),
    )
    .filter((point) => distanceOutside(floor, point) === 0);
  const stride = Math.ceil(aboutPosts.length / MOST_ABOUT_POSTS);
  const some = aboutPosts.filter((_, index) => index % stride === 0);
  return [...onSeams, ...some.map((point) => waypoint(point))];
}

/** The distance to the cup by way of a waypoint. Walls are looked for only if it could beat `best`. */
function distanceThrough(floor: Floor, from: Spot, waypoint: Waypoint, best: number): number {
  const length = apart(from, waypoint);
  const climb = Math.max(0, heightAt(floor, waypoint) - heightAt(floor, from));
  const distance = waypoint.toCup + length + CLIMB * climb;
  if (distance >= best || length < 1e-9) return distance;
  const direction = { x: (waypoint.x - from.x) / length, z: (waypoint.z - from.z) / length };
  const hit = sweep(floor, from, direction);
  return hit.kind === "wall" && hit.distance < length ? distance + DETOUR : distance;
}
