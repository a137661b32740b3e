import { signal } from "@preact/signals";
import { distance, type Point } from "../../../core/geometry.ts";
import { mix } from "../../../core/maths.ts";
import { addLayer } from "../../../stage/canvas.ts";
import { Effects } from "../../../stage/effects.ts";
import { isDirection } from "../../../stage/input/actions.ts";
import { heldAfter, type Pointer } from "../../../stage/input/pointer.ts";
import type { Spot } from "../../../stage/inspector/insight.ts";
import type { Scene, Stage } from "../../../stage/view.ts";
import { type Controls, setControls } from "../rules/commands.ts";
import { forwardOf } from "../rules/drive.ts";
import { wetness } from "../rules/paint.ts";
import { starsWon } from "../rules/score.ts";
import type { Kart } from "../rules/state.ts";
import { wallColour } from "./colours.ts";
import { controlsTowards, heldControls, releaseKeys } from "./controls.ts";
import { type Ghost, ghostAt, loadGhost } from "./ghost.ts";
import { Overlay } from "./overlay.tsx";
import { type Moment, spotAt } from "./picture.ts";
import { Plan } from "./plan/plan.ts";
import { react, type Seen, soundEngine } from "./reactions.ts";
import { Rider } from "./rider.ts";
import { Room } from "./room/room.ts";
import { Summary } from "./summary.tsx";
import { paintSurfaces } from "./surfaces.ts";
import { Tracks, tracksOf } from "./tracks.ts";
import "./kart.css";

const VERDICTS = {
  classic: ["What a mess!", "You made it!", "Nearly perfect!", "The best way!"],
  drive: ["What a mess!", "Bronze!", "Silver!", "Gold!"],
};

/** A kart that stands this long is not just between two presses, and is worth a sharp picture. */
const SECONDS_TO_REST = 0.6;

/** The choice of view outlasts a retry. */
let fromAbove = false;

export function openScene(stage: Stage<Kart>): Scene<Kart> {
  const { session } = stage;
  const { run } = session;
  const { world } = run;
  const driven = world.options.handling !== null;
  const surfaces = paintSurfaces(
    world.options.width,
    wallColour((run.setup.level ?? run.setup.seed) + 4),
  );
  const room = new Room(stage, world, surfaces);
  const plan = new Plan(stage, world, surfaces);
  const layer = addLayer(stage);
  const effects = new Effects();
  const ghost = signal<Ghost | undefined>(undefined);
  const solid = signal(room.usable);
  let rider = new Rider(world.options);
  let tracks = new Tracks(world, run.state.kart);

  let held: Pointer | undefined;
  let effectsLive = false;
  let secondsStanding = 0;

  if (driven && !session.watching) {
    void loadGhost(stage).then((best) => {
      ghost.value = best;
    });
  }

  const project = (spot: Spot): Point | undefined => (solid.peek() ? room : plan).project(spot);
  const see = (point: Point): Seen => {
    const here = project(spotAt(point, 0.2)) ?? { x: 0, y: 0 };
    const beside = project(spotAt({ x: point.x + 1, y: point.y }, 0.2)) ?? here;
    return { ...here, unit: distance(here, beside) };
  };
  const pointerControls = (pointer: Point): Controls => {
    const { x, y, heading } = rider.stance;
    const forward = forwardOf(heading);
    return controlsTowards(pointer, see({ x, y }), see({ x: x + forward.x, y: y + forward.y }));
  };
  const switchView = (): void => {
    fromAbove = !fromAbove;
    stage.redraw();
  };

  return {
    draw(frame) {
      const { state, previous, alpha } = frame;
      const settling = rider.follow(frame);
      const time = mix(previous.time, state.time, alpha);
      const moment: Moment = {
        kart: rider.stance,
        ghost: ghost.value && time > 0 ? ghostAt(ghost.value, time) : undefined,
        tracks,
        wetness: wetness(world, time),
      };
      solid.value = room.usable;
      const standing = !driven && !settling && distance(previous.kart, state.kart) === 0;
      secondsStanding = standing ? secondsStanding + frame.seconds : 0;
      const stopped = session.waiting || session.paused || session.ended;
      const resting = (stopped && !settling) || secondsStanding > SECONDS_TO_REST;
      const flying = solid.peek() && room.draw(moment, frame, { fromAbove, resting });
      // Even an empty layer over the whole window is slow where there is no GPU.
      layer.canvas.hidden = solid.peek() && !effectsLive;
      if (layer.canvas.hidden) return settling || flying;
      const pen = layer.begin();
      if (!solid.peek()) plan.draw(pen, moment);
      const fading = effects.draw(pen, frame.gameSeconds);
      effectsLive = fading || (effectsLive && frame.gameSeconds === 0);
      return settling || flying || fading;
    },
    react(event) {
      if (event.type === "knock") {
        rider.knock(event.at, event.normal);
        room.shake(event.speed);
      }
      react(event, see(event.type === "knock" ? event.at : rider.stance), effects);
      effectsLive ||= event.type !== "move";
    },
    steer() {
      tracks.roll(run.state);
      if (!driven) return releaseKeys(session);
      soundEngine(world, run.state);
      const controls = held ? pointerControls(held) : heldControls();
      for (const command of setControls(run.state, controls)) session.send(command);
    },
    press({ action }) {
      if (action === "view") switchView();
      if (!driven && isDirection(action)) session.send({ type: "press", way: action });
      return action === "view";
    },
    point(pointer) {
      held = heldAfter(held, pointer);
      return false;
    },
    jumped() {
      effects.clear();
      rider = new Rider(world.options);
      tracks = tracksOf(run);
      room.cut();
    },
    project,
    endingSeconds: 1.2,
    verdict: () =>
      run.quit ? undefined : VERDICTS[driven ? "drive" : "classic"][starsWon(world, run.state)],
    Summary: () => <Summary run={run} ghost={ghost.value} />,
    Overlay: () => (
      <Overlay
        session={session}
        ghost={ghost.value}
        switchView={solid.value ? switchView : undefined}
      />
    ),
  };
}
