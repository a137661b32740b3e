import type { Hole, Lie } from "../course.ts";
import type { BallEvent } from "./ball.ts";
import { greenOf } from "./green.ts";
import { lieOf } from "./place.ts";
import { roll } from "./roll.ts";
import { address, nextLie, strike } from "./shot.ts";
import { TUNING } from "./tuning.ts";
import { magnitude } from "./vector.ts";

export const [EAST, SOUTH, WEST, NORTH] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

/** Strikes a ball at a speed, and films it 240 times a second. */
export function film(hole: Hole, angle: number, speed: number, from: Lie = hole.tee, phase = 0) {
  const green = greenOf(hole);
  const ball = strike(green, address(green, from), {
    angle,
    power: speed / TUNING.topSpeed,
    phase,
  });
  const events: BallEvent[] = [];
  const frames = [];
  for (let frame = 0; ball.result === null; frame++) {
    const { place, velocity } = roll(green, ball, frame / 240, events);
    frames.push({
      ...lieOf(green, place),
      velocity,
      speed: magnitude(velocity),
      time: frame / 240,
    });
  }
  const of = (type: BallEvent["type"]) => events.filter((event) => event.type === type);
  const { result, seconds } = ball;
  return { result, seconds, lie: nextLie(green, from, ball), frames, events, of };
}
