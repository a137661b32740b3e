import { PerspectiveCamera } from "three";
import { clamp, mix } from "../../../../core/maths.ts";
import { following } from "../../../../stage/easing.ts";
import { reducedMotion } from "../../../../stage/settings.ts";
import type { Pose } from "../../rules/state.ts";

/** Where the camera stands from the kart. Angles are in degrees. */
interface Mount {
  readonly height: number;
  readonly behind: number;
  readonly pitch: number;
  readonly fov: number;
  /** The shares of the kart's place across the corridor, and of its heading, that it follows. */
  readonly slide: number;
  readonly swing: number;
}

const WIDE: Mount = { height: 2.5, behind: 3.45, pitch: 19, fov: 56, slide: 0.62, swing: 0.3 };
const TALL: Mount = { height: 4, behind: 4.1, pitch: 30, fov: 77, slide: 0.78, swing: 0.25 };
const ABOVE: Mount = { height: 13, behind: -2.6, pitch: 90, fov: 56, slide: 0, swing: 0 };

/** Seconds to close half a gap. */
const HALF_LIVES = { across: 0.09, along: 0.035, heading: 0.16, lift: 0.09, shake: 0.06 };
/** How much wider the view grows for each unit a second, in degrees. */
const RUSH = 0.6;
const RADIANS = Math.PI / 180;

function mixMounts(from: Mount, to: Mount, share: number): Mount {
  const mixed = (key: keyof Mount): number => mix(from[key], to[key], share);
  return {
    height: mixed("height"),
    behind: mixed("behind"),
    pitch: mixed("pitch"),
    fov: mixed("fov"),
    slide: mixed("slide"),
    swing: mixed("swing"),
  };
}

export interface Shot {
  readonly kart: Pose;
  /** Widens the view. */
  readonly speed: number;
  readonly fromAbove: boolean;
  readonly aspect: number;
}

/** It trails the kart, but always looks towards the far end, so that nobody loses the way. */
export class ChaseCamera {
  readonly camera = new PerspectiveCamera(WIDE.fov, 1, 0.5, 110);
  /** From 0 behind the kart to 1 above it. */
  lift = 0;
  #seen = { x: 0, y: 0, heading: 0, speed: 0 };
  #shake = 0;
  #cutting = true;

  /** The next picture starts afresh. */
  cut(): void {
    this.#cutting = true;
  }

  shake(amount: number): void {
    if (!reducedMotion()) this.#shake = amount;
  }

  /** Returns whether it has yet to arrive. */
  follow({ kart, speed, fromAbove, aspect }: Shot, seconds: number): boolean {
    const calm = reducedMotion();
    const share = (halfLife: number): number => (this.#cutting ? 1 : following(seconds, halfLife));
    const wanted = { ...kart, heading: calm ? 0 : Math.sin(kart.heading), speed: calm ? 0 : speed };
    const seen = this.#seen;
    seen.x = mix(seen.x, wanted.x, share(HALF_LIVES.across));
    seen.y = mix(seen.y, wanted.y, share(HALF_LIVES.along));
    seen.heading = mix(seen.heading, wanted.heading, share(HALF_LIVES.heading));
    seen.speed = mix(seen.speed, wanted.speed, share(HALF_LIVES.heading));
    this.lift = mix(this.lift, Number(fromAbove), calm ? 1 : share(HALF_LIVES.lift));
    this.#shake *= 1 - share(HALF_LIVES.shake);
    this.#cutting = false;
    this.#place(aspect);
    const gaps = [wanted.x - seen.x, wanted.y - seen.y, Number(fromAbove) - this.lift, this.#shake];
    return gaps.some((gap) => Math.abs(gap) > 0.004) || Math.abs(wanted.speed - seen.speed) > 0.1;
  }

  #place(aspect: number): void {
    const { camera } = this;
    const { x, y, heading, speed } = this.#seen;
    const behind = mixMounts(WIDE, TALL, clamp((1.3 - aspect) / 0.8, 0, 1));
    const mount = mixMounts(behind, { ...ABOVE, fov: behind.fov }, this.lift);
    const yaw = heading * mount.swing;
    const jolt = this.#shake * (2 * Math.random() - 1);
    camera.position.set(
      x * mount.slide - Math.sin(yaw) * mount.behind * 0.5 + jolt,
      mount.height,
      mount.behind - y,
    );
    camera.rotation.set(-mount.pitch * RADIANS, -yaw, 0, "YXZ");
    camera.fov = mount.fov + RUSH * speed * (1 - this.lift);
    camera.aspect = aspect;
    camera.updateProjectionMatrix();
  }
}
