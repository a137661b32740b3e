import type { Point } from "../../../core/geometry.ts";
import { realRoot, response, springRoots } from "./exponentials.ts";
import { type Body, type Cast, type Model, type Nature, natureOf } from "./model.ts";

/**
 * The equations are linear, so a later position or velocity is a weighted sum of what holds now.
 * These are the weights, the same along both axes.
 */
interface Weights {
  /** Of the body's own velocity. */
  readonly velocity: number;
  readonly stick: number;
}

interface PredatorWeights extends Weights {
  readonly toPrey: number;
  readonly toHome: number;
  readonly preyVelocity: number;
}

/** The weights for how far a body moves, and for its velocity then. */
interface Solution<W> {
  readonly shift: W;
  readonly speed: W;
}

/** The explicit solution over one span of time, in which the stick is held still. */
export interface Motion {
  readonly prey: Solution<Weights>;
  readonly hunter: Solution<PredatorWeights>;
  readonly guard: Solution<PredatorWeights>;
}

const ZERO = realRoot(0);

/** The exponentials, sines and cosines are worked out here, once for each model and span. */
export function solve(model: Model, seconds: number): Motion {
  return {
    prey: solvePrey(model, seconds),
    hunter: solvePredator(model, natureOf(model, "hunter"), seconds),
    guard: solvePredator(model, natureOf(model, "guard"), seconds),
  };
}

/** x(t) − x = x′ E[0, −g] + F u E[0, 0, −g] */
function solvePrey({ push, drag }: Model, t: number): Solution<Weights> {
  const fade = realRoot(-drag);
  const coast = response([ZERO, fade], t);
  return {
    shift: { velocity: coast, stick: push * response([ZERO, ZERO, fade], t) },
    speed: { velocity: response([fade], t), stick: push * coast },
  };
}

/**
 * With r for the two roots of s² + c s + k + h:
 *
 *   y(t) − y = y′ E[r] + (k (x − y) + h (H − y)) E[r, 0]
 *            + k x′ (E[r, 0, −g] + τ E[r, −g]) + k F u (E[r, 0, 0, −g] + τ E[r, 0, −g])
 *
 * Differentiating takes one 0 out of a list.
 */
function solvePredator(model: Model, nature: Nature, t: number): Solution<PredatorWeights> {
  const { spring, friction, lead, leash } = nature;
  const roots = springRoots(friction, spring + leash);
  const fade = realRoot(-model.drag);
  const kicked = response(roots, t);
  const pulled = response([...roots, ZERO], t);
  const driven = response([...roots, fade], t);
  const drivenOnce = response([...roots, ZERO, fade], t);
  const drivenTwice = response([...roots, ZERO, ZERO, fade], t);
  return {
    shift: {
      velocity: kicked,
      toPrey: spring * pulled,
      toHome: leash * pulled,
      preyVelocity: spring * (drivenOnce + lead * driven),
      stick: spring * model.push * (drivenTwice + lead * drivenOnce),
    },
    speed: {
      velocity: 1 - friction * kicked - (spring + leash) * pulled,
      toPrey: spring * kicked,
      toHome: leash * kicked,
      preyVelocity: spring * (driven + lead * (kicked - model.drag * driven)),
      stick: spring * model.push * (drivenOnce + lead * driven),
    },
  };
}

/** Where everyone is after the motion's span. */
export function advance(cast: Cast, stick: Point, motion: Motion): Cast {
  const { prey, home } = cast;
  const { shift, speed } = motion.prey;
  return {
    home,
    prey: {
      x: prey.x + shift.velocity * prey.vx + shift.stick * stick.x,
      y: prey.y + shift.velocity * prey.vy + shift.stick * stick.y,
      vx: speed.velocity * prey.vx + speed.stick * stick.x,
      vy: speed.velocity * prey.vy + speed.stick * stick.y,
    },
    hunter: advancePredator(cast.hunter, cast, stick, motion.hunter),
    guard: advancePredator(cast.guard, cast, stick, motion.guard),
  };
}

function advancePredator(
  { x, y, vx, vy }: Body,
  { prey, home }: Cast,
  stick: Point,
  { shift, speed }: Solution<PredatorWeights>,
): Body {
  return {
    x: x + weigh(shift, vx, prey.x - x, home.x - x, prey.vx, stick.x),
    y: y + weigh(shift, vy, prey.y - y, home.y - y, prey.vy, stick.y),
    vx: weigh(speed, vx, prey.x - x, home.x - x, prey.vx, stick.x),
    vy: weigh(speed, vy, prey.y - y, home.y - y, prey.vy, stick.y),
  };
}

function weigh(
  weights: PredatorWeights,
  velocity: number,
  toPrey: number,
  toHome: number,
  preyVelocity: number,
  stick: number,
): number {
  return (
    weights.velocity * velocity +
    weights.toPrey * toPrey +
    weights.toHome * toHome +
    weights.preyVelocity * preyVelocity +
    weights.stick * stick
  );
}
