import { between, type Point } from "../../../core/geometry.ts";
import { clamp, mix, wrapAngle } from "../../../core/maths.ts";
import { following } from "../../../stage/easing.ts";
import { reducedMotion } from "../../../stage/settings.ts";
import type { Frame } from "../../../stage/view.ts";
import type { Options } from "../rules/options.ts";
import type { Kart, Pose } from "../rules/state.ts";

/** How a kart stands in one picture. */
export interface Stance extends Pose {
  /** The front wheels, from -1 to 1. */
  lock: number;
  /** How far the wheels have rolled. */
  rolled: number;
  /** How the body sways on its springs, in radians: to the right, and nose up. */
  lean: number;
  pitch: number;
}

const SWAY_HALF_LIFE = 0.05;
const LUNGE_SECONDS = 0.3;

export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  return {
    ...between(from, to, share),
    heading: from.heading + wrapAngle(to.heading - from.heading) * share,
  };
}

/** Adds to the kart of the rules all that moves only for show. */
export class Rider {
  readonly stance: Stance = { x: 0, y: 0, heading: 0, lock: 0, rolled: 0, lean: 0, pitch: 0 };
  readonly #options: Options;
  #lunge = { x: 0, y: 0, age: LUNGE_SECONDS };
  /** The share of the last gap that Classic's kart has closed, to rest against the front wall. */
  #parked = 0;

  constructor(options: Options) {
    this.#options = options;
  }

  /** A blow rocks the kart. Classic's never made its move, so it darts at the wall and back. */
  knock(wall: Point, normal: Point): void {
    const { stance } = this;
    const { handling, halfWidth, halfLength } = this.#options;
    if (reducedMotion()) return;
    stance.lean -= 0.3 * normal.x;
    stance.pitch += 0.2 * normal.y;
    if (handling) return;
    const x = wall.x + normal.x * halfWidth - stance.x;
    const y = wall.y + normal.y * halfLength - stance.y;
    this.#lunge = { x: x * Math.abs(normal.x), y: y * Math.abs(normal.y), age: 0 };
  }

  /** Returns whether it is still settling. */
  follow({ state, previous, alpha, gameSeconds }: Frame<Kart>): boolean {
    const { stance } = this;
    const { handling, length, halfLength } = this.#options;
    const { velocity, driving } = state;
    const pose = poseBetween(previous.kart, state.kart, alpha);
    const ease = following(gameSeconds, SWAY_HALF_LIFE);
    const going = state.phase === "going";

    this.#parked = state.phase === "finished" ? mix(this.#parked, 1, ease) : 0;
    this.#lunge.age += gameSeconds;
    const lunge = Math.sin(Math.PI * Math.sqrt(Math.min(1, this.#lunge.age / LUNGE_SECONDS)));
    pose.x += this.#lunge.x * lunge;
    pose.y = mix(pose.y + this.#lunge.y * lunge, length - halfLength, this.#parked);

    const [dx, dy] = [pose.x - stance.x, pose.y - stance.y];
    const ahead = dx * Math.sin(pose.heading) + dy * Math.cos(pose.heading);
    stance.rolled += handling ? ahead : ahead + Math.abs(dx);
    Object.assign(stance, pose);

    const sway = going && !reducedMotion() ? 1 : 0;
    const lock = handling ? driving.lock : Math.sign(velocity.x) * 1.4;
    const lean = sway * (handling ? -0.006 * driving.sideForce : -0.016 * velocity.x);
    const pitch = sway * clamp(handling ? 0.007 * driving.thrust : 0.008 * velocity.y, -0.07, 0.07);
    const left =
      Math.abs(lock - stance.lock) + Math.abs(lean - stance.lean) + Math.abs(pitch - stance.pitch);
    stance.lock = mix(stance.lock, lock, ease);
    stance.lean = mix(stance.lean, lean, ease);
    stance.pitch = mix(stance.pitch, pitch, ease);
    const parking = state.phase === "finished" && this.#parked < 0.99;
    return gameSeconds > 0 && (left > 0.01 || parking);
  }
}
