import {
  BackSide,
  InstancedMesh,
  Matrix4,
  Mesh,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { at } from "../../../../core/data.ts";
import { TURN } from "../../../../core/maths.ts";
import { createRandom, pick, uniform } from "../../../../core/random.ts";
import type { Pen } from "../../../../stage/canvas.ts";
import { painted } from "../../../../stage/three/toy.ts";
import { apart, type Spot } from "../../rules/file/polygon.ts";
import { circle, line, moved, polygon } from "../plan/shape.ts";
import { KITS, type Kind } from "./kits.ts";
import { LOOKS } from "./looks.ts";
import { onScreen, type Paints } from "./paints.ts";
import { grain } from "./patterns.ts";
import { RAIL_HEIGHT, THICKEST, wallsOf } from "./rails.ts";
import { cast, paintSoftly, shadeMap, silhouette } from "./shade.ts";
import { GROUND, PLAIN, SKY_VERTEX } from "./shaders.ts";
import { joined } from "./shapes.ts";
import type { Site } from "./site.ts";
import { CELLS, REACH, SHORE, type Surroundings, surroundingsOf } from "./surroundings.ts";

const VERGE = 0.3;
const TRIES_FOR_EACH = 4;

interface Planting extends Spot {
  readonly kind: Kind;
  readonly size: number;
  readonly turn: number;
}

/** The sky, the ground, and toys stood about the hole. The same hole always gets the same. */
export function buildScenery(site: Site, paints: Paints): Mesh[] {
  const surroundings = surroundingsOf(site);
  const plantings = plant(site, surroundings);
  const material = paints.mix(PLAIN, "DUCKS");
  const toys = KITS[site.hole.setting].map((kind) => {
    const own = plantings.filter((planting) => planting.kind === kind);
    const mesh = new InstancedMesh(joined(kind.make()), material, own.length);
    own.forEach(({ x, z, size, turn }, index) => {
      const placed = new Matrix4().makeRotationY(turn).scale(new Vector3().setScalar(size));
      mesh.setMatrixAt(index, placed.setPosition(x, site.ground, z));
    });
    return mesh;
  });
  return [...toys, ground(site, paints, surroundings, plantings), sky(site, paints)];
}

function plant(site: Site, { spots, distances }: Surroundings): Planting[] {
  const random = createRandom(Math.round(1000 * site.span) + site.hole.tiles.length);
  const plantings: Planting[] = [];
  for (const kind of KITS[site.hole.setting]) {
    const [least, most] = kind.away;
    const plots = spots.filter(
      (_, cell) => at(distances, cell) >= least && at(distances, cell) <= most,
    );
    const inRing = (): Spot => {
      const angle = uniform(random, 0, TURN);
      const radius = 0.72 * site.span + uniform(random, least, most) * site.scale;
      return moved(site.centre, radius * Math.cos(angle), radius * Math.sin(angle));
    };
    const wanted = plantings.length + kind.count;
    for (let tries = TRIES_FOR_EACH * kind.count; tries > 0 && plantings.length < wanted; tries--) {
      const spot = most > REACH || plots.length === 0 ? inRing() : pick(random, plots);
      const size = kind.size * site.scale * uniform(random, 0.8, 1.2);
      if (plantings.some((other) => apart(other, spot) < 0.45 * (size + other.size))) continue;
      plantings.push({ ...spot, kind, size, turn: uniform(random, 0, TURN) });
    }
  }
  return plantings;
}

function ground(site: Site, paints: Paints, land: Surroundings, plantings: Planting[]): Mesh {
  const look = LOOKS[site.hole.setting];
  const map = shadeMap(site, REACH * site.scale, (pen) => {
    paintDistances(pen, land);
    paintShadows(pen, site, plantings);
  });
  const bands = (["verge", "land", "shore", "shallows", "deeps"] as const).map((band) => [
    band,
    onScreen(look[band]),
  ]);
  const material = paints.mix(GROUND, "BARE", {
    ...map,
    ...Object.fromEntries(bands),
    pattern: grain(),
    swell: look.swell,
    stripes: look.stripes,
    roughness: look.roughness,
    vergeAt: VERGE / REACH,
    shoreAt: SHORE / REACH,
  });
  const side = site.span + 90 * site.scale;
  const plane = new PlaneGeometry(side, side, 12, 12).rotateX(-Math.PI / 2);
  const mesh = new Mesh(painted(plane, "white"), material);
  mesh.position.set(site.centre.x, site.ground, site.centre.z);
  // Last, so that no pixel is shaded only to be covered.
  mesh.renderOrder = 1;
  return mesh;
}

function paintDistances(pen: Pen, { distances }: Surroundings): void {
  const pixels = Uint8ClampedArray.from(
    distances.flatMap((far) => [0, (255 * far) / REACH, 0, 255]),
  );
  const cells = Object.assign(document.createElement("canvas"), { width: CELLS, height: CELLS });
  cells.getContext("2d")?.putImageData(new ImageData(pixels, CELLS), 0, 0);
  pen.save();
  pen.resetTransform();
  pen.drawImage(cells, 0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

function paintShadows(pen: Pen, site: Site, plantings: readonly Planting[]): void {
  const { tiles, obstacles, setting } = site.hole;
  const heights = LOOKS[setting].masonry ? [0, 0.25, 0.5, 0.75, 1] : [1];
  const floors = heights.flatMap((share) =>
    tiles.map(({ corners }) =>
      polygon(
        corners.map((spot) => cast(spot, share * (spot.y - site.ground + 2.5 * RAIL_HEIGHT))),
      ),
    ),
  );
  // A shadow on the map's edge would be smeared to the horizon.
  const near = plantings.filter(({ kind }) => kind.away[1] < REACH);
  const crowns = near.map((toy) => circle(cast(toy, 0.5 * toy.size), 0.34 * toy.size));
  const feet = near.map((toy) =>
    circle(cast(toy, 0.1 * toy.size), Math.min(0.6 * toy.size, 0.1 + 0.1 * toy.size)),
  );
  const props = obstacles.map((obstacle) => silhouette(obstacle, site.ground));
  const walls = wallsOf(tiles).map(({ from, to }) => line([from, to]));
  paintSoftly(pen, [...floors, ...props].join(""), { colour: "#880000", blur: 0.07 });
  paintSoftly(pen, crowns.join(""), { colour: "#770000", blur: 0.1 });
  paintSoftly(pen, feet.join(""), { colour: "#440000", blur: 0.08 });
  paintSoftly(pen, walls.join(""), { colour: "#660000", blur: 0.1, width: 2.4 * THICKEST });
}

function sky({ hole }: Site, paints: Paints): Mesh {
  const material = paints.mix(PLAIN, "BARE", { zenith: onScreen(LOOKS[hole.setting].zenith) });
  Object.assign(material, { vertexShader: SKY_VERTEX, side: BackSide, depthWrite: false });
  const dome = new Mesh(new SphereGeometry(1, 12, 20), material);
  return Object.assign(dome, { frustumCulled: false, renderOrder: 2 });
}
