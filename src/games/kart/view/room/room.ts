import {
  Color,
  DirectionalLight,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Scene,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import type { Point } from "../../../../core/geometry.ts";
import type { Spot } from "../../../../stage/inspector/insight.ts";
import { palette } from "../../../../stage/palette.ts";
import { settings } from "../../../../stage/settings.ts";
import { glued } from "../../../../stage/three/toy.ts";
import { openViewport, type Viewport } from "../../../../stage/three/viewport.ts";
import type { Frame, Stage } from "../../../../stage/view.ts";
import type { Kart } from "../../rules/state.ts";
import type { World } from "../../rules/world.ts";
import { baysOf, PERIOD } from "../building.ts";
import { ghostOpacity } from "../ghost.ts";
import type { Moment } from "../picture.ts";
import type { Surfaces } from "../surfaces.ts";
import { ChaseCamera } from "./camera.ts";
import { backWall, bayFurnishings, bulb, frontWall, lamp, obstacleParts } from "./furnishings.ts";
import { GoKart } from "./go-kart.ts";
import { shadowsOf } from "./shadows.ts";
import { buildShell } from "./shell.ts";
import { TrackMesh } from "./track-mesh.ts";
import { WetPaint } from "./wet-paint.ts";

/** Furnishings are glued in lengths, so that those behind the camera or lost in the haze are skipped. */
const STRETCH = 16;
const HAZE = { near: 14, far: 75 };
const SHAKE_PER_SPEED = 0.012;

/** The corridor in three dimensions. */
export class Room {
  readonly #stage: Stage<Kart>;
  readonly #viewport: Viewport;
  readonly #chase = new ChaseCamera();
  readonly #kart = new GoKart();
  readonly #mist = new MeshLambertMaterial({
    color: palette.water,
    emissive: palette.blue,
    transparent: true,
  });
  readonly #ghost = new GoKart(this.#mist);
  readonly #tracks = new TrackMesh();
  readonly #paint: WetPaint;
  readonly #lamps: Group;
  readonly #driven: boolean;

  constructor(stage: Stage<Kart>, world: World, surfaces: Surfaces) {
    const { options, patches, solids } = world;
    const scene = new Scene();
    scene.background = new Color(palette.paper);
    scene.fog = new Fog(palette.paper, HAZE.near, HAZE.far);
    const sun = new DirectionalLight(palette.white, 1.2);
    sun.position.set(-2, 5, 3.5);
    this.#stage = stage;
    this.#driven = options.handling !== null;
    this.#paint = new WetPaint(patches);
    this.#lamps = lampsOf(world);
    this.#kart.group.add(
      shadowsOf([{ x: 0.03, y: 0, halfWidth: 0.2, halfLength: 0.3, rounding: 0.2 }], 0.3),
    );
    scene.add(
      new HemisphereLight(palette.white, palette.sand, 2.3),
      sun,
      buildShell(options, baysOf(options), surfaces),
      ...furnishingsOf(world),
      shadowsOf(solids, 0.45),
      this.#lamps,
      this.#paint.mesh,
      this.#tracks.mesh,
      this.#kart.group,
      this.#ghost.group,
    );
    this.#viewport = openViewport(stage, scene, stage.redraw);
  }

  get usable(): boolean {
    return this.#viewport.usable;
  }

  /** Returns whether the camera is still on its way. A `resting` game gets a sharper picture. */
  draw(
    { kart, ghost, tracks, wetness }: Moment,
    { state, seconds }: Frame<Kart>,
    { fromAbove, resting }: { fromAbove: boolean; resting: boolean },
  ): boolean {
    const { width, height } = this.#stage.size;
    const speed = this.#driven ? Math.hypot(state.velocity.x, state.velocity.y) : 0;
    const flying = this.#chase.follow({ kart, speed, fromAbove, aspect: width / height }, seconds);
    this.#kart.stand(kart, tracks.tyres);
    this.#ghost.group.visible = ghost !== undefined;
    if (ghost) {
      this.#ghost.stand(ghost);
      this.#mist.opacity = ghostOpacity(kart, ghost);
    }
    this.#tracks.show(tracks);
    this.#paint.show(wetness, settings.value.highContrast);
    this.#lamps.visible = this.#chase.lift < 0.05;
    this.#viewport.render(this.#chase.camera, resting && !flying ? "still" : seconds);
    return flying;
  }

  project(spot: Spot): Point | undefined {
    return this.#viewport.project(spot, this.#chase.camera);
  }

  shake(speed: number): void {
    this.#chase.shake(speed * SHAKE_PER_SPEED);
  }

  cut(): void {
    this.#chase.cut();
  }
}

function furnishingsOf({ options }: World): Mesh[] {
  const things = [
    { y: 0, parts: backWall(options) },
    { y: options.length, parts: frontWall(options) },
    ...baysOf(options).map((bay) => ({ y: bay.y, parts: bayFurnishings(bay, options) })),
    ...options.obstacles.map((obstacle, index) => ({
      y: obstacle.y,
      parts: obstacleParts(obstacle, index),
    })),
  ];
  const stretchOf = ({ y }: { y: number }): number => Math.floor(y / STRETCH);
  return [...new Set(things.map(stretchOf))].map((stretch) =>
    glued(things.filter((thing) => stretchOf(thing) === stretch).flatMap(({ parts }) => parts)),
  );
}

function lampsOf({ options }: World): Group {
  const places = Array.from(
    { length: Math.ceil(options.length / PERIOD) },
    (_, index) => index * PERIOD,
  );
  const bulbs = new Mesh(
    mergeGeometries(places.map(bulb)),
    new MeshBasicMaterial({ vertexColors: true }),
  );
  return new Group().add(glued(places.flatMap((y) => lamp(y, options))), bulbs);
}
