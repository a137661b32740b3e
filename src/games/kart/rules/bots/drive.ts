import type { Mind } from "../../../../core/bot.ts";
import { TICKS_PER_SECOND } from "../../../../core/game.ts";
import { atan2, hypot, sin, wrapAngle } from "../../../../core/maths.ts";
import { bell, type Random, wholeNumber } from "../../../../core/random.ts";
import { setControls } from "../commands.ts";
import { turnRadius } from "../drive.ts";
import type { Handling } from "../options.ts";
import type { Kart, State } from "../state.ts";
import type { World } from "../world.ts";
import { type Line, lineAt, racingLine } from "./line.ts";

const EXPERT = {
  /** Kept between the kart's centre and anything else. */
  room: 0.95,
  /** It aims at the line this far ahead: in units, and in seconds more. */
  sight: 1,
  sightSeconds: 0.15,
  /** The share of the kart's cornering that it plans to use. */
  daring: 0.85,
};

const NOVICE = {
  room: 1.4,
  sight: 3.2,
  /** It keeps to about this speed, and checks it this often. */
  speed: 4.8,
  ticksBetweenGlances: 12,
  /** From seeing to pressing: a quarter to a third of a second. */
  reactionTicks: [15, 20],
  /** The error in where it aims, in units, and in how long it holds a key, as a share. */
  aim: 0.3,
  timing: 0.25,
  /** It has learnt how far a held key turns the kart, in radians a second. */
  turnRate: 2.2,
  straightEnough: 0.06,
  shortestJabTicks: 3,
  /** It reverses after so many ticks against something, and for so many. */
  patienceTicks: 45,
  backingTicks: 40,
} as const;

/** Follows the racing line by pure pursuit: it steers on the arc that meets the line ahead. */
export function expertDriver(world: World, handling: Handling): Mind<Kart> {
  const line = racingLine(world, EXPERT.room);
  return {
    decide(state) {
      const { kart, velocity } = state;
      const speed = hypot(velocity.x, velocity.y);
      const ahead = EXPERT.sight + EXPERT.sightSeconds * speed;
      const across = lineAt(line, kart.y + ahead) - kart.x;
      const curvature = (2 * sin(atan2(across, ahead) - kart.heading)) / hypot(across, ahead);
      const pedal = speed > safeSpeed(line, handling, kart.y) ? -1 : 1;
      return setControls(state, { pedal, steering: curvature * turnRadius(handling, speed) });
    },
  };
}

/** The speed from which it can still brake for every bend in sight: v² = u² + 2as. */
function safeSpeed(line: Line, { cornering, brakes }: Handling, y: number): number {
  let squared = Infinity;
  for (let ahead = 0; ahead < 6; ahead++) {
    const x = (more: number): number => lineAt(line, y + ahead + more);
    const curvature = Math.abs(x(-2) - 2 * x(0) + x(2)) / 4;
    squared = Math.min(squared, (EXPERT.daring * cornering) / curvature + brakes * ahead);
  }
  return Math.sqrt(squared);
}

/** Drives with keys, in jabs: it looks, takes a moment, holds a key for a while, and looks again. */
export function noviceDriver(world: World, random: Random): Mind<Kart> {
  const line = racingLine(world, NOVICE.room);
  let jab = { from: 0, until: 0, steering: 0, pedal: 1 };
  let stuckTicks = 0;

  const look = ({ kart, velocity, time }: State): typeof jab => {
    const reaction = wholeNumber(random, ...NOVICE.reactionTicks);
    const x = kart.x + (velocity.x * reaction) / TICKS_PER_SECOND;
    const y = kart.y + (velocity.y * reaction) / TICKS_PER_SECOND;
    const aim = lineAt(line, y + NOVICE.sight) + bell(random, NOVICE.aim);
    const turn = wrapAngle(atan2(aim - x, NOVICE.sight) - kart.heading);
    const seconds = (Math.abs(turn) / NOVICE.turnRate) * (1 + bell(random, NOVICE.timing));
    const from = time + reaction;
    if (stuckTicks > NOVICE.patienceTicks) {
      stuckTicks = 0;
      return { from, until: from + NOVICE.backingTicks, steering: -Math.sign(turn), pedal: -1 };
    }
    const until = from + Math.round(seconds * TICKS_PER_SECOND) + NOVICE.shortestJabTicks;
    return {
      from,
      until,
      steering: Math.abs(turn) < NOVICE.straightEnough ? 0 : Math.sign(turn),
      pedal: 1,
    };
  };

  return {
    decide(state) {
      const { time, velocity } = state;
      const speed = hypot(velocity.x, velocity.y);
      stuckTicks = speed < 1 ? stuckTicks + 1 : 0;
      if (time >= jab.until) jab = look(state);
      if (time >= jab.from && jab.pedal < 0) return setControls(state, jab);
      const pedal =
        time % NOVICE.ticksBetweenGlances === 0
          ? Number(speed < NOVICE.speed)
          : Math.sign(state.driving.pedal);
      return setControls(state, { pedal, steering: time >= jab.from ? jab.steering : 0 });
    },
  };
}
