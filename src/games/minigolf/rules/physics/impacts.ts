import { at } from "../../../../core/data.ts";
import { apart, type Spot } from "../file/polygon.ts";
import { type Ball, type BallEvents, setVelocity } from "./ball.ts";
import { rideLip } from "./cup.ts";
import { type Floor, normalOn } from "./floor.ts";
import type { Green } from "./green.ts";
import { lieOf } from "./place.ts";
import type { Hit } from "./sweep.ts";
import { combined, cross, dot, unit, type Vector } from "./vector.ts";
import { nearestArm, sweepRadius } from "./windmill.ts";

/** A touch slower than this, in units a second, is not reported, and sets off no bumper. */
const FAINT_SPEED = 0.05;
/** Arms pass over a ball that has been tiring this long, or a cage of walls could keep it going. */
const ARMS_RELENT_SECONDS = 4;

/** Does to the ball whatever the thing at the end of its leg does. */
export function meet(green: Green, ball: Ball, hit: Hit, events?: BallEvents): void {
  const floor = at(green.floors, ball.floor);
  if (hit.kind === "wall") {
    bounce(green, floor, ball, hit, events);
  } else if (hit.kind === "seam" && hit.index !== null) {
    const beyond = at(green.floors, hit.index);
    ball.heading = overSeam(floor, beyond, hit.normal, ball.heading);
    ball.floor = beyond.index;
    if (beyond.surface === "water") {
      ball.result = "water";
      events?.push({ type: "splash", at: lieOf(green, ball), speed: ball.speed });
    } else if (beyond.surface !== floor.surface) {
      const { surface } = beyond;
      events?.push({ type: "surface", at: lieOf(green, ball), speed: ball.speed, surface });
    }
  } else if (hit.kind === "lip") {
    events?.push({ type: "lip", at: lieOf(green, ball), speed: ball.speed });
    rideLip(green, floor, ball, hit.normal);
  }
}

/** The ball keeps its angle to the seam, as though the two floors were unfolded flat. */
function overSeam(floor: Floor, beyond: Floor, normal: Spot, heading: Vector): Vector {
  if (floor.steepness === 0 && beyond.steepness === 0) return heading;
  const before = normalOn(floor, normal);
  const after = normalOn(beyond, normal);
  const alongSeam = dot(heading, cross(floor.normal, before));
  return unit(combined(dot(heading, before), after, alongSeam, cross(beyond.normal, after)));
}

function bounce(green: Green, floor: Floor, ball: Ball, hit: Hit, events?: BallEvents): void {
  const { restitution, bumperKick, bumperKicks } = green.tuning;
  const { normal, index: bumper } = hit;
  const away = normalOn(floor, normal);
  const speed = -ball.speed * dot(ball.heading, away);
  let change = (1 + restitution) * speed;
  if (speed > FAINT_SPEED && bumper !== null && ball.kicks < bumperKicks) {
    change += bumperKick * (1 - ball.kicks++ / bumperKicks);
    events?.push({ type: "bumper", at: lieOf(green, ball), speed, normal, bumper });
  } else if (speed > FAINT_SPEED) {
    events?.push({ type: "bounce", at: lieOf(green, ball), speed, normal });
  }
  push(green, ball, away, change);
}

/** Bounces the ball off any arm that it touches, as seen from the moving arm. */
export function meetArms(green: Green, floor: Floor, ball: Ball, events?: BallEvents): void {
  if (ball.seconds > green.tuning.freshSeconds + ARMS_RELENT_SECONDS) return;
  for (const windmill of floor.windmills) {
    if (apart(windmill.at, ball) > sweepRadius(windmill)) continue;
    const arm = nearestArm(windmill, ball);
    if (arm.gap > 0) continue;
    const { normal } = arm;
    const away = normalOn(floor, normal);
    const speed = arm.speed - ball.speed * dot(ball.heading, away);
    if (speed <= 0) continue;
    if (speed > FAINT_SPEED) {
      events?.push({ type: "windmill", at: lieOf(green, ball), speed, normal });
    }
    push(green, ball, away, (1 + green.tuning.restitution) * speed);
  }
}

/** Adds to the ball's velocity. Nothing speeds a ball up beyond the hardest shot. */
function push({ tuning }: Green, ball: Ball, direction: Vector, change: number): void {
  const limit = Math.max(ball.speed, tuning.topSpeed);
  setVelocity(ball, combined(ball.speed, ball.heading, change, direction));
  ball.speed = Math.min(ball.speed, limit);
}
