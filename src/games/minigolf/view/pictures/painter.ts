import { at } from "../../../../core/data.ts";
import { addLayer, type Layer } from "../../../../stage/canvas.ts";
import { seatColours } from "../../../../stage/palette.ts";
import type { Pen } from "../../../../stage/pen.ts";
import type { Frame } from "../../../../stage/view.ts";
import { ZERO } from "../../rules/physics/vector.ts";
import type { Minigolf } from "../../rules/state.ts";
import { type BallPose, isOver, posesOf } from "../balls.ts";
import type { Subject } from "../camera/director.ts";
import { isArmed, type Pull } from "../controls/pointers.ts";
import type { Round } from "../round.ts";
import { drawAimLine } from "./aim-line.ts";
import { FlatPicture } from "./flat.ts";
import { drawGauge } from "./gauge.ts";
import { drawPull } from "./pull.ts";
import { drawSeatNumber, drawSignpost } from "./signposts.ts";
import { SolidPicture } from "./solid.ts";

/** Draws a frame: the hole in 3D or flat, whichever can be had just now, and the marks over it. */
export class Painter {
  readonly solid: SolidPicture;
  readonly #flat: FlatPicture;
  readonly #marks: Layer;
  readonly #round: Round;

  constructor(round: Round) {
    this.#round = round;
    this.solid = new SolidPicture(round);
    this.#flat = new FlatPicture(round);
    this.#marks = addLayer(round.stage);
  }

  /** Returns whether it wants another frame. */
  draw(frame: Frame<Minigolf>, pull: Pull | undefined, handled: boolean): boolean {
    const round = this.#round;
    const { lens, director, hole, session } = round;
    const { state, seconds, gameSeconds } = frame;
    const leaving = round.exit.value;
    if (leaving) leaving.age += gameSeconds;
    if (leaving && (isOver(leaving) || state.phase === "rolling")) round.exit.value = undefined;
    const exit = round.exit.value;
    const poses = posesOf(round.green, frame, exit);
    const seat = exit?.seat ?? state.turn;
    const ball = poses[seat] ?? { centre: at(state.golfers, seat).lie, up: ZERO, sinking: 1 };

    if (lens.flat === this.solid.usable) director.cut();
    lens.flat = !this.solid.usable;
    lens.size = round.stage.size;
    this.#flat.shown = lens.flat;
    round.sails.turn(frame);
    const velocity = state.stroke?.velocity ?? ZERO;
    const subject = { hole, ball: ball.centre, velocity, moment: momentOf(round) };
    const filming = director.film(subject, seconds * Math.max(1, session.speed));
    const playing = !session.paused && (state.phase === "rolling" || exit !== undefined);

    const pen = this.#marks.begin();
    if (lens.flat) this.#flat.draw(pen, poses);
    const lively = lens.flat
      ? hole.windmills.length > 0 && !session.paused
      : this.solid.draw(frame, poses, ball, filming || playing || handled);
    if (!director.flying) this.#drawMarks(pen, poses, pull);
    const sparkling = round.sparks.draw(pen, lens, gameSeconds);
    return round.effects.draw(pen, gameSeconds) || sparkling || lively || filming || playing;
  }

  #drawMarks(pen: Pen, poses: readonly (BallPose | undefined)[], pull: Pull | undefined): void {
    const { aim, lens, hole, state, session } = this.#round;
    if (!aim) return;
    const armed = pull ? isArmed(pull) : this.#round.armed;
    if (!session.playback) drawAimLine(pen, lens, aim, armed);
    for (const [seat, pose] of poses.entries()) {
      if (pose && seat !== state.turn) drawSeatNumber(pen, lens, pose.centre, seat);
    }
    drawSignpost(pen, lens, hole.cup);
    drawSignpost(pen, lens, aim.lie, at(seatColours, state.turn));
    if (!session.playback) drawGauge(pen, lens.size, aim, armed);
    if (pull) drawPull(pen, pull, aim.reading);
  }
}

function momentOf({ aim, state }: Round): Subject["moment"] {
  if (aim) return "aiming";
  return state.phase === "description" || state.phase === "rolling" ? state.phase : "resting";
}
