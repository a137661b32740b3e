import { at } from "../../../../core/data.ts";
import type { Ball, BallEvents } from "./ball.ts";
import { drops } from "./cup.ts";
import type { Floor } from "./floor.ts";
import { frictionOn } from "./friction.ts";
import type { Green } from "./green.ts";
import { meet, meetArms } from "./impacts.ts";
import { type Leg, lengthAfter, nextLeg } from "./leg.ts";
import { lieOf, type Place } from "./place.ts";
import { combined, scaled, unit, type Vector, ZERO } from "./vector.ts";

/** Every leg takes time and pays friction for it, so a tick's work is bounded and a shot ends. */
const SHORTEST_LEG_SECONDS = 1e-4;
/** A ball that is this slow and has moved less than this in so many legs is in a pit's very tip. */
const STALL = { speed: 0.02, length: 1e-6, legs: 200 };

/** Where a rolling ball is at one instant. */
export interface Moment {
  readonly place: Place;
  readonly velocity: Vector;
}

/**
 * Takes the ball through every leg that ends by `seconds` into the shot, and gives where it is at
 * that time. Legs do not depend on when they are looked at, so a shot played tick by tick is the
 * same, to the bit, as one played all at once.
 */
export function roll(green: Green, ball: Ball, seconds: number, events?: BallEvents): Moment {
  while (ball.result === null) {
    advance(green, ball, seconds, events);
    if (ball.leg) return partWay(ball, ball.leg, seconds - ball.seconds);
  }
  return { place: { floor: ball.floor, x: ball.x, z: ball.z }, velocity: ZERO };
}

/** Ends the shot, or takes the ball along its next leg, or keeps that leg if it ends after `until`. */
export function advance(green: Green, ball: Ball, until: number, events?: BallEvents): void {
  const floor = at(green.floors, ball.floor);
  if (floor.hasCup && drops(green, ball)) {
    ball.result = "sunk";
    events?.push({ type: "sunk", at: lieOf(green, ball), speed: ball.speed });
    return;
  }
  const leg = ball.leg ?? (ball.stalls < STALL.legs ? nextLeg(green, floor, ball) : null);
  ball.leg = null;
  if (!leg) ball.result = "rest";
  else if (ball.seconds + leg.seconds > until) ball.leg = leg;
  else follow(green, floor, ball, leg, events);
}

function partWay({ floor, x, z }: Ball, leg: Leg, elapsed: number): Moment {
  const seconds = Math.max(0, elapsed);
  const length = lengthAfter(leg, seconds);
  return {
    place: { floor, x: x + leg.heading.x * length, z: z + leg.heading.z * length },
    velocity: scaled(leg.heading, leg.speed + leg.acceleration * seconds),
  };
}

function follow(green: Green, floor: Floor, ball: Ball, leg: Leg, events?: BallEvents): void {
  const friction = frictionOn(green.tuning, floor, ball);
  const idle = Math.max(0, SHORTEST_LEG_SECONDS - leg.seconds);
  const speed = leg.speed + leg.acceleration * leg.seconds - friction * idle;
  ball.heading = leg.curved ? headingAfter(green, floor, leg, ball.heading, friction) : leg.heading;
  ball.speed = speed > 1e-12 ? speed : 0;
  ball.x += leg.heading.x * leg.length;
  ball.z += leg.heading.z * leg.length;
  ball.seconds += leg.seconds + idle;
  ball.stalls = speed < STALL.speed && leg.length < STALL.length ? ball.stalls + 1 : 0;
  if (leg.hit) meet(green, ball, leg.hit, events);
  if (floor.windmills.length > 0 && ball.result === null) {
    meetArms(green, at(green.floors, ball.floor), ball, events);
  }
}

/** The direction of v + (pull + friction)·t at the end of a chord. */
function headingAfter(
  { tuning }: Green,
  floor: Floor,
  leg: Leg,
  before: Vector,
  friction: number,
): Vector {
  const acceleration = combined(tuning.gravity, floor.downhill, -friction, leg.heading);
  const after = unit(combined(leg.speed, before, leg.seconds, acceleration));
  // A chord can meet what the curve would only have grazed. Then the ball arrives along the chord.
  const normal = leg.hit?.normal;
  const grazes = normal !== undefined && after.x * normal.x + after.z * normal.z >= 0;
  return grazes || after === ZERO ? leg.heading : after;
}
