import { type Camera, Frustum, Group, type Object3D, Raycaster, Vector3 } from "three";
import type { Point3 } from "../../../../core/geometry.ts";
import type { Hole } from "../../rules/course.ts";
import { Crowd } from "./crowd.ts";
import { buildCup, buildFlag } from "./cup.ts";
import { buildFloor } from "./floor.ts";
import { Bumpers, buildObstacles } from "./obstacles.ts";
import { Paints } from "./paints.ts";
import { buildScenery } from "./scenery.ts";
import { FIXTURE } from "./shaders.ts";
import { type Site, siteOf } from "./site.ts";
import { buildTimber } from "./timber.ts";
import { Windmills } from "./windmills.ts";

/** One hole in 3D, in its own coordinates, with its sky and scenery. It needs no lights. */
export class Diorama extends Group {
  readonly site: Site;
  readonly paints: Paints;
  readonly flag: Group;
  readonly bumpers: Bumpers;
  readonly windmills: Windmills;
  readonly #screens: Object3D[];

  constructor(hole: Hole) {
    super();
    this.site = siteOf(hole);
    this.paints = new Paints(this.site);
    const { site, paints } = this;
    this.flag = buildFlag(paints);
    this.flag.position.copy(hole.cup);
    this.bumpers = new Bumpers(hole, paints.mix(FIXTURE));
    this.windmills = new Windmills(hole, paints.mix(FIXTURE));
    this.windmills.turnTo(0);
    this.#screens = [...buildFloor(site, paints), buildObstacles(hole, paints.mix(FIXTURE))];
    this.add(...this.#screens, this.flag, this.bumpers, this.windmills, buildCup(site, paints));
    this.add(...buildTimber(site, paints), ...buildScenery(site, paints));
  }

  /** Leaves out the scenery that a camera cannot see. */
  cullFor({ projectionMatrix, matrixWorldInverse }: Camera): void {
    const view = new Frustum().setFromProjectionMatrix(
      projectionMatrix.clone().multiply(matrixWorldInverse),
    );
    for (const child of this.children) if (child instanceof Crowd) child.cullTo(view);
  }

  /** Whether a floor or an obstacle lies between an eye and a place. */
  hides(place: Point3, eye: Vector3): boolean {
    const sight = new Vector3().copy(place).sub(eye);
    const ray = new Raycaster(eye, sight.clone().normalize(), 0, sight.length());
    return ray.intersectObjects(this.#screens, false).length > 0;
  }
}
