import { clamp, cos, hypot, sin, TURN } from "../../../../core/maths.ts";
import { BALL_RADIUS, WINDMILL_CYCLE_SECONDS, type Windmill } from "../course.ts";
import type { Plan } from "./vector.ts";

export const TOWER_RADIUS = 0.06;
/** An arm is a bar with a round tip, this far from its middle line to its face. */
export const ARM_RADIUS = 0.015;

/** A ball whose centre is further than this from the tower cannot be struck. */
export function sweepRadius(windmill: Windmill): number {
  return windmill.armLength + ARM_RADIUS + BALL_RADIUS;
}

/** In radians a second. */
export function spinOf(windmill: Windmill): number {
  return (TURN * windmill.turns) / WINDMILL_CYCLE_SECONDS;
}

/** Where an arm points, in radians from +x towards +z, at a phase from 0 to 1. */
export function armAngle(windmill: Windmill, arm: number, phase: number): number {
  return TURN * (windmill.turns * phase + arm / windmill.arms);
}

export interface ArmTouch {
  /** From the arm towards the ball. */
  readonly normal: Plan;
  /** How fast the arm's face moves along that normal. */
  readonly speed: number;
}

/** The arm that a ball at this place touches, if any does. */
export function armTouching(windmill: Windmill, phase: number, ball: Plan): ArmTouch | null {
  const x = ball.x - windmill.at.x;
  const z = ball.z - windmill.at.z;
  for (let arm = 0; arm < windmill.arms; arm++) {
    const angle = armAngle(windmill, arm, phase);
    const dx = cos(angle);
    const dz = sin(angle);
    const out = clamp(x * dx + z * dz, 0, windmill.armLength);
    const gap = hypot(x - out * dx, z - out * dz);
    if (gap >= ARM_RADIUS + BALL_RADIUS || gap === 0) continue;
    const normal = { x: (x - out * dx) / gap, z: (z - out * dz) / gap };
    return { normal, speed: spinOf(windmill) * out * (dx * normal.z - dz * normal.x) };
  }
  return null;
}
