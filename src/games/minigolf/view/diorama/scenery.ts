import { BackSide, Matrix4, Mesh, SphereGeometry, Vector3 } from "three";
import { at } from "../../../../core/data.ts";
import { TURN, wrapAngle } from "../../../../core/maths.ts";
import { createRandom, pick, uniform } from "../../../../core/random.ts";
import { apart, type Spot } from "../../rules/file/polygon.ts";
import { postcardYaw } from "../camera/shots.ts";
import { moved } from "../plan/shape.ts";
import { Crowd } from "./crowd.ts";
import { buildGround } from "./ground.ts";
import { KITS, type Kind } from "./kits.ts";
import { LOOKS } from "./looks.ts";
import { onScreen, type Paints } from "./paints.ts";
import { PLAIN, SKY_VERTEX } from "./shaders.ts";
import { joined } from "./shapes.ts";
import type { Site } from "./site.ts";
import { REACH, type Surroundings, surroundingsOf } from "./surroundings.ts";

const TRIES_FOR_EACH = 4;
/** Nothing taller than this stands where it would spoil the first sight of the hole. */
const TALL = 0.7;

export interface Planting extends Spot {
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
    const places = plantings
      .filter((planting) => planting.kind === kind)
      .map(({ x, z, size, turn }) =>
        new Matrix4()
          .makeRotationY(turn)
          .scale(new Vector3().setScalar(size))
          .setPosition(x, site.ground, z),
      );
    return new Crowd(joined(kind.make()), material, places);
  });
  return [...toys, buildGround(site, paints, surroundings, plantings), sky(site, paints)];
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
      if (kind.size > TALL && inForeground(site, spot)) continue;
      plantings.push({ ...spot, kind, size, turn: uniform(random, 0, TURN) });
    }
  }
  return plantings;
}

function inForeground({ hole, centre, span, scale }: Site, spot: Spot): boolean {
  const bearing = Math.atan2(centre.z - spot.z, centre.x - spot.x);
  return (
    Math.abs(wrapAngle(bearing - postcardYaw(hole))) < 0.7 &&
    apart(spot, centre) < span + REACH * scale
  );
}

function sky({ hole }: Site, paints: Paints): Mesh {
  const material = paints.mix(PLAIN, "BARE", { zenith: onScreen(LOOKS[hole.setting].zenith) });
  Object.assign(material, { vertexShader: SKY_VERTEX, side: BackSide, depthWrite: false });
  const dome = new Mesh(new SphereGeometry(1, 12, 20), material);
  return Object.assign(dome, { frustumCulled: false, renderOrder: 2 });
}
