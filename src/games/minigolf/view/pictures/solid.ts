import { Scene } from "three";
import { at } from "../../../../core/data.ts";
import { clamp } from "../../../../core/maths.ts";
import { seatColours } from "../../../../stage/palette.ts";
import { reducedMotion } from "../../../../stage/settings.ts";
import { dispose } from "../../../../stage/three/dispose.ts";
import { openViewport, type Viewport } from "../../../../stage/three/viewport.ts";
import type { Frame } from "../../../../stage/view.ts";
import { apart3 } from "../../rules/file/polygon.ts";
import type { Minigolf } from "../../rules/state.ts";
import type { BallPose } from "../balls.ts";
import { BallModel } from "../diorama/ball.ts";
import { Diorama } from "../diorama/diorama.ts";
import type { Round } from "../round.ts";

/** The flag is lifted out of the cup for a ball that is this near. */
const FLAG_LIFT = { within: 0.4, height: 0.19 };
/** It flies this far, in radians, to the right of the way that the camera faces. */
const FLAG_BEARING = 1.25;
const SECONDS_TO_FADE = 0.25;

/** The hole in 3D. */
export class SolidPicture {
  readonly #round: Round;
  readonly #scene = new Scene();
  readonly #viewport: Viewport;
  #diorama: Diorama | undefined;
  #balls: BallModel[] = [];
  #lift = 0;

  constructor(round: Round) {
    this.#round = round;
    this.#viewport = openViewport(round.stage, this.#scene, round.stage.redraw);
  }

  get usable(): boolean {
    return this.#viewport.usable;
  }

  kick(bumper: number): void {
    this.#diorama?.bumpers.kick(bumper);
  }

  /** `moving` says whether the camera or a ball is. Returns whether it wants another frame. */
  draw(
    frame: Frame<Minigolf>,
    poses: (BallPose | undefined)[],
    ball: BallPose,
    moving: boolean,
  ): boolean {
    const { lens, hole, sails, session } = this.#round;
    const diorama = this.#built();
    for (const [seat, model] of this.#balls.entries()) model.place(poses[seat]);
    diorama.windmills.turnTo(sails.phase);
    diorama.cullFor(lens.camera);

    const easing = this.#makeWay(diorama, ball, frame.seconds);
    const swelling = diorama.bumpers.pass(frame.gameSeconds);
    const turning = hole.windmills.length > 0 && frame.state.phase === "aiming";
    const ambient = this.#viewport.lively && !reducedMotion();
    const lively = moving || easing || ((swelling || turning || ambient) && !session.paused);
    if (lively) diorama.paints.time.value += frame.gameSeconds;
    // Aiming changes nothing in a still picture, so it is not drawn again for that.
    if (lively) this.#viewport.render(lens.camera, frame.seconds);
    else this.#viewport.renderStill(lens.camera, [lens.pose, poses, session.run.tick]);
    return lively;
  }

  /** Fades what hides the ball, and lifts the flag for it. Returns whether either is under way. */
  #makeWay(diorama: Diorama, ball: BallPose, seconds: number): boolean {
    const { lens, hole, state, director } = this.#round;
    const { paints, flag } = diorama;
    const inPlay = state.phase !== "description" && !director.flying;
    const hidden = inPlay && !ball.sinking && diorama.hides(ball.centre, lens.camera.position);
    const near = inPlay && apart3(ball.centre, hole.cup) < FLAG_LIFT.within;
    const step = reducedMotion() ? 1 : seconds / SECONDS_TO_FADE;
    paints.ball.copy(ball.centre);
    paints.ballUp.copy(ball.up);
    paints.veil.value = clamp(paints.veil.value + (hidden ? step : -step), 0, 1);
    this.#lift = clamp(this.#lift + (near ? step : -step), 0, 1);
    flag.position.y = hole.cup.y + FLAG_LIFT.height * Math.sin((this.#lift * Math.PI) / 2);
    flag.rotation.y = -lens.pose.yaw - FLAG_BEARING;
    return paints.veil.value !== Number(hidden) || this.#lift !== Number(near);
  }

  #built(): Diorama {
    const { hole, state } = this.#round;
    if (this.#diorama?.site.hole === hole) return this.#diorama;
    if (this.#diorama) dispose(this.#diorama);
    const diorama = new Diorama(hole);
    this.#balls = state.golfers.map(
      (_, seat) => new BallModel(at(seatColours, seat), diorama.paints),
    );
    this.#scene.add(diorama.add(...this.#balls));
    this.#diorama = diorama;
    return diorama;
  }
}
