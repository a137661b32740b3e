import { at } from "../../../../core/data.ts";
import { cos, mix, sin, TURN } from "../../../../core/maths.ts";
import { BALL_RADIUS, CUP_RADIUS } from "../course.ts";
import { apart, type Spot } from "../file/polygon.ts";
import { freshFriction } from "./friction.ts";
import type { Green } from "./green.ts";
import type { Place } from "./place.ts";
import { along, frontOf, inFront } from "./segment.ts";
import { exit } from "./sweep.ts";
import { walk } from "./walk.ts";
import { sweepRadius } from "./windmill.ts";

// Relief is golf's word for moving a ball, without penalty, from where it cannot be played.

const COMPASS = Array.from({ length: 16 }, (_, point) => ({
  x: cos((TURN * point) / 16),
  z: sin((TURN * point) / 16),
}));
/** The room left between a ball that was set clear and the tips of the arms. */
const ELBOW_ROOM = 0.02;
const RINGS = 16;

/** The place itself if no arm can reach it, or else the nearest good one, or null if none is near. */
export function clearOfWindmills(green: Green, place: Place): Place | null {
  const windmill = at(green.floors, place.floor).windmills.find(
    (near) => apart(near.at, place) < sweepRadius(near),
  );
  if (!windmill) return place;
  const radius = sweepRadius(windmill) + ELBOW_ROOM;
  const out = apart(windmill.at, place);
  const outwards = { x: (place.x - windmill.at.x) / out, z: (place.z - windmill.at.z) / out };
  for (let ring = 0; ring <= RINGS; ring++) {
    const length = radius - out + (2 * radius * ring) / RINGS;
    for (const direction of out > 0 ? [outwards, ...COMPASS] : COMPASS) {
      const { places, end } = walk(green, place, direction, length);
      if (isPlayable(green, end) && places.every((passed) => isDry(green, passed))) return end;
    }
  }
  return null;
}

function isDry({ floors }: Green, place: Place): boolean {
  return at(floors, place.floor).surface !== "water";
}

function isPlayable({ floors, hole, tuning }: Green, place: Place): boolean {
  const floor = at(floors, place.floor);
  return (
    tuning.gravity * floor.steepness <= freshFriction(tuning, floor) &&
    !(floor.hasCup && apart(hole.cup, place) < CUP_RADIUS + BALL_RADIUS) &&
    floor.windmills.every((near) => apart(near.at, place) >= sweepRadius(near))
  );
}

/** Enough for a sharp corner, where each nudge off one wall is a smaller one into the other. */
const NUDGES = 200;
/** A share of the way to the middle of a floor. */
const HAIR = 1e-6;

/** Nudges a ball that was put down too near a wall out to its radius, as far as there is room. */
export function clearOfWalls(green: Green, start: Place): Place {
  if (!deepestOverlap(green, start)) return start;
  // Right on a wall, or on its end, no side is the ball's own. So it first moves into its floor.
  const { centre } = at(green.floors, start.floor);
  let place: Place = {
    floor: start.floor,
    x: mix(start.x, centre.x, HAIR),
    z: mix(start.z, centre.z, HAIR),
  };
  for (let nudge = 0; nudge < NUDGES; nudge++) {
    const overlap = deepestOverlap(green, place);
    if (!overlap) break;
    const end = walk(green, place, overlap.normal, overlap.depth, exit).end;
    if (!isDry(green, end)) break;
    place = end;
  }
  return place;
}

function deepestOverlap({ floors }: Green, place: Place): { normal: Spot; depth: number } | null {
  const { walls, posts } = at(floors, place.floor);
  let normal: Spot | null = null;
  let depth = 1e-6;
  for (const wall of walls) {
    const gap = inFront(wall, place);
    if (gap < -1e-9 || BALL_RADIUS - gap <= depth) continue;
    const beside = along(wall, place);
    if (beside >= -1e-9 && beside <= wall.length + 1e-9) {
      [normal, depth] = [frontOf(wall), BALL_RADIUS - gap];
    }
  }
  for (const post of posts) {
    const gap = apart(post, place);
    if (post.reach - gap <= depth + 1e-9) continue;
    const away = { x: (place.x - post.x) / gap, z: (place.z - post.z) / gap };
    [normal, depth] = [gap > 0 ? away : at(COMPASS, 0), post.reach - gap];
  }
  return normal && { normal, depth };
}
