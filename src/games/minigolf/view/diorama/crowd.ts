import { type Frustum, InstancedMesh, type Material, type Matrix4, Sphere } from "three";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import type { Part } from "./shapes.ts";

/** Copies of one toy, drawn in one call. three draws all of them or none; this draws those in view. */
export class Crowd extends InstancedMesh {
  readonly #members: readonly { readonly place: Matrix4; readonly room: Sphere }[];

  constructor(toy: Part, material: Material, places: readonly Matrix4[]) {
    super(mergeVertices(toy), material, places.length);
    this.geometry.computeBoundingSphere();
    const room = this.geometry.boundingSphere ?? new Sphere();
    this.#members = places.map((place) => ({ place, room: room.clone().applyMatrix4(place) }));
    this.frustumCulled = false;
    this.cullTo();
  }

  cullTo(view?: Frustum): void {
    const seen = this.#members.filter(({ room }) => view?.intersectsSphere(room) ?? true);
    for (const [index, { place }] of seen.entries()) this.setMatrixAt(index, place);
    this.count = seen.length;
    this.visible = seen.length > 0;
    this.instanceMatrix.needsUpdate = true;
  }
}
