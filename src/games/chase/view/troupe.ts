import { between, type Point } from "../../../core/geometry.ts";
import { easeOut, following } from "../../../stage/easing.ts";
import { faded, palette } from "../../../stage/palette.ts";
import type { Pen } from "../../../stage/pen.ts";
import { reducedMotion } from "../../../stage/settings.ts";
import { ANIMALS, type Animal, type Body, type Cast } from "../rules/model.ts";
import type { State } from "../rules/state.ts";
import { gazeOf, moodOf } from "./acting.ts";
import { paint } from "./shape.ts";
import { BLACK, HOME, SHADOW, TOY_RADIUS, toy } from "./toys.ts";

/** Radii as drawn. They are larger than a catch needs, so a graze is always an escape. */
const RADII = { prey: 0.6, hunter: 0.68, guard: 0.74, home: 0.72 } as const;
/** How long the last moment of a round is acted out. */
const CURTAIN_SECONDS = 1.1;
/** About the prey's top speed, in units a second. */
const FULL_SPEED = 5;

/** The animals and home, as they move and look. The pen is in the plane's units. */
export class Troupe {
  #gazes: Partial<Record<Animal, Point>> = {};
  #secondsSinceRound = 0;

  /** Returns whether it is still acting out the end of a round. */
  draw(pen: Pen, state: State, cast: Cast, seconds: number): boolean {
    const ended = state.phase !== "chasing" && state.phase !== "ready";
    this.#secondsSinceRound = ended ? this.#secondsSinceRound + seconds : 0;
    const curtain = reducedMotion() ? 1 : Math.min(1, this.#secondsSinceRound / CURTAIN_SECONDS);
    const safe = ended && !state.catcher;
    drawHome(pen, cast.home, safe ? Math.sin(curtain * 3 * Math.PI) * (1 - curtain) : 0);
    for (const animal of ["guard", "hunter", "prey"] as const) {
      const won = animal === (state.catcher ?? "prey");
      const hop = ended && won ? Math.abs(Math.sin(curtain * 3 * Math.PI)) * 45 : 0;
      const body = ended ? settled(animal, state, easeOut(curtain)) : cast[animal];
      this.#drawAnimal(pen, animal, state, body, hop, seconds);
    }
    return ended && curtain < 1 && seconds > 0;
  }

  forget(): void {
    this.#gazes = {};
  }

  #drawAnimal(
    pen: Pen,
    animal: Animal,
    state: State,
    body: Body,
    hop: number,
    seconds: number,
  ): void {
    const wanted = gazeOf(animal, state);
    const last = this.#gazes[animal] ?? wanted;
    const share = following(seconds, 0.05);
    const gaze = between(last, wanted, share);
    this.#gazes[animal] = gaze;

    const effort = reducedMotion() ? 0 : Math.min(1, Math.hypot(body.vx, body.vy) / FULL_SPEED);
    const stride = effort * Math.sin(state.roundTicks * (0.3 - 0.05 * ANIMALS.indexOf(animal)));
    pen.save();
    pen.translate(body.x, body.y);
    pen.scale(RADII[animal] / TOY_RADIUS, RADII[animal] / TOY_RADIUS);
    paint(pen, SHADOW);
    pen.translate(0, -hop - 7 * Math.abs(stride));
    drawTail(pen, animal, body, stride);
    pen.rotate(0.09 * stride + 0.14 * effort * Math.tanh(body.vx));
    paint(pen, toy(animal, moodOf(animal, state)), gaze);
    pen.restore();
  }
}

/** After a round the prey steps on to its doorstep, or is bowled clear of who caught it. */
function settled(animal: Animal, { cast, catcher }: State, share: number): Body {
  const { x, y } = cast[animal];
  const rest = { x, y, vx: 0, vy: 0 };
  if (animal !== "prey") return rest;
  const to = catcher
    ? { x: 2 * x - cast[catcher].x, y: 2 * y - cast[catcher].y }
    : { x: cast.home.x, y: cast.home.y + 1.35 };
  return { ...rest, ...between(rest, to, share) };
}

function drawHome(pen: Pen, { x, y }: Point, bounce: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(RADII.home / TOY_RADIUS, RADII.home / TOY_RADIUS);
  pen.beginPath();
  pen.arc(0, 0, 102, 0, 2 * Math.PI);
  pen.fillStyle = faded(palette.white, 0.55);
  pen.fill();
  pen.beginPath();
  pen.arc(0, 0, 92, 0, 2 * Math.PI);
  pen.setLineDash([11, 13.08]);
  pen.lineWidth = 4;
  pen.strokeStyle = palette.woodDark;
  pen.stroke();
  pen.setLineDash([]);
  pen.scale(1 + 0.2 * bounce, 1 - 0.2 * bounce);
  paint(pen, HOME);
  pen.restore();
}

const TAILS = {
  prey: [{ d: "M40 0q22-18 36 0t32-4", colour: BLACK, line: 7 }],
  hunter: [
    { d: "M36 0Q76-40 122 0Q76 40 36 0", colour: palette.red },
    { d: "M96-16Q110-10 124 0Q110 10 96 16l6-10-8-6 8-6z", colour: palette.paper },
  ],
  guard: [{ d: "M40 0q20 0 28-10", colour: palette.red, line: 15 }],
};

/** It streams out behind, and curls to one side at rest. */
function drawTail(pen: Pen, animal: Animal, { vx, vy }: Body, wag: number): void {
  pen.save();
  pen.rotate(Math.atan2(0.3 - vy, 0.4 - vx) + 0.25 * wag);
  paint(pen, TAILS[animal]);
  pen.restore();
}
