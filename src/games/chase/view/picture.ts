import { mix } from "../../../core/maths.ts";
import { addLayer, type Layer } from "../../../stage/canvas.ts";
import { Effects } from "../../../stage/effects.ts";
import { faded, palette } from "../../../stage/palette.ts";
import type { Pen } from "../../../stage/pen.ts";
import { reducedMotion } from "../../../stage/settings.ts";
import type { Frame, Stage } from "../../../stage/view.ts";
import type { Animal, Body, Cast } from "../rules/model.ts";
import type { Chase, State } from "../rules/state.ts";
import { type Box, Camera } from "./camera.ts";
import { drawGround, type Season, seasonOf } from "./ground.ts";
import { History } from "./history.ts";
import { drawCompass, drawEdgeMarks } from "./signs.ts";
import { drawTrails } from "./trails.ts";
import { Troupe } from "./troupe.ts";

/** What the Lab changes in the picture. */
interface Lens {
  readonly ground: Season;
  /** The part of the window that its panel leaves free. */
  free(window: Box): Box;
  /** Both are in pixels: beneath the animals, and over them. */
  drawUnder(pen: Pen, camera: Camera, cast: Cast): void;
  drawOver(pen: Pen, camera: Camera, cast: Cast): void;
}

/** A round opens like an eye, so that the change of place is not a jolt. */
const OPENING_TICKS = 14;

/** The field, from the ground up. */
export class Picture {
  readonly effects = new Effects();
  readonly history = new History();
  readonly #troupe = new Troupe();
  readonly #stage: Stage<Chase>;
  readonly #layer: Layer;
  lens: Lens | undefined;
  /** As it was for the latest frame. */
  camera: Camera;

  constructor(stage: Stage<Chase>) {
    this.#stage = stage;
    this.#layer = addLayer(stage);
    this.camera = this.cameraOn(stage.session.run.state.cast.prey);
  }

  cameraOn(prey: Body): Camera {
    const { width, height } = this.#stage.size;
    const window = { left: 0, top: 0, right: width, bottom: height };
    return new Camera(prey, this.lens?.free(window) ?? window);
  }

  /** Returns whether it is moving by itself. `last` draws over it all, in pixels. */
  draw(frame: Frame<Chase>, last: (pen: Pen) => void): boolean {
    const { state, gameSeconds } = frame;
    const cast = castOf(frame);
    const camera = this.cameraOn(cast.prey);
    const pen = this.#layer.begin();
    const onPlane = <T>(draw: () => T): T => {
      pen.save();
      pen.translate(camera.origin.x, camera.origin.y);
      pen.scale(camera.scale, camera.scale);
      const result = draw();
      pen.restore();
      return result;
    };
    this.camera = camera;
    this.history.note(state);

    drawGround(pen, camera, this.#stage.size, this.lens?.ground ?? seasonOf(state.level));
    onPlane(() => drawTrails(pen, this.history.casts, cast));
    this.lens?.drawUnder(pen, camera, cast);
    const acting = onPlane(() => this.#troupe.draw(pen, state, cast, gameSeconds));
    this.lens?.drawOver(pen, camera, cast);
    const sparkling = onPlane(() => this.effects.draw(pen, gameSeconds));
    this.#drawOpening(pen, state);
    if (state.phase === "ready" || state.phase === "chasing") drawEdgeMarks(pen, cast, camera);
    drawCompass(pen, cast, camera.box);
    last(pen);
    return acting || sparkling;
  }

  jumped(): void {
    this.effects.clear();
    this.#troupe.forget();
  }

  #drawOpening(pen: Pen, { round, roundTicks, phase, cast }: State): void {
    const open = roundTicks / OPENING_TICKS;
    if (round === 1 || open >= 1 || phase !== "chasing") return;
    if (reducedMotion() || this.#stage.session.paused) return;
    const { width, height } = this.#stage.size;
    const { x, y } = this.camera.project(cast.prey);
    pen.beginPath();
    pen.rect(0, 0, width, height);
    pen.arc(x, y, mix(0.1, 0.6, open) * Math.hypot(width, height), 0, 2 * Math.PI);
    pen.fillStyle = faded(palette.paper, 1 - open ** 2);
    pen.fill("evenodd");
  }
}

/** Where everyone is between two ticks. */
function castOf({ state, previous, alpha }: Frame<Chase>): Cast {
  if (previous.round !== state.round) return state.cast;
  const between = (animal: Animal): Body => {
    const [from, to] = [previous.cast[animal], state.cast[animal]];
    const part = (key: keyof Body): number => mix(from[key], to[key], alpha);
    return { x: part("x"), y: part("y"), vx: part("vx"), vy: part("vy") };
  };
  const { home } = state.cast;
  return { home, prey: between("prey"), hunter: between("hunter"), guard: between("guard") };
}
