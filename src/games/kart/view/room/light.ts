import {
  Color,
  DirectionalLight,
  HemisphereLight,
  type Light,
  Mesh,
  MeshBasicMaterial,
  Vector3,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { palette } from "../../../../stage/palette.ts";
import type { Part } from "./shapes.ts";

/** Light comes from the ceiling, back off the floor, and from the windows on the left. */
const SKY = new Color(palette.white).multiplyScalar(0.73);
const GROUND = new Color(palette.sand).multiplyScalar(0.73);
const SUN = new Color(palette.white).multiplyScalar(0.38);
const TO_SUN = new Vector3(-2, 5, 3.5).normalize();

/** For what moves. three divides by π, as a matt surface does. */
export function lights(): Light[] {
  const sun = new DirectionalLight(SUN, Math.PI);
  sun.position.copy(TO_SUN);
  return [new HemisphereLight(SKY, GROUND, Math.PI), sun];
}

/** For what stands still: one mesh, with the same light worked into its colours once and for all. */
export function baked(parts: readonly Part[]): Mesh {
  const geometry = mergeGeometries([...parts]);
  const [normals, colours] = [geometry.getAttribute("normal"), geometry.getAttribute("color")];
  const [normal, light, colour] = [new Vector3(), new Color(), new Color()];
  for (let corner = 0; corner < colours.count; corner++) {
    normal.fromBufferAttribute(normals, corner);
    light.lerpColors(GROUND, SKY, (1 + normal.y) / 2);
    light.add(colour.copy(SUN).multiplyScalar(Math.max(0, normal.dot(TO_SUN))));
    const { r, g, b } = colour.fromBufferAttribute(colours, corner).multiply(light);
    colours.setXYZ(corner, r, g, b);
  }
  return new Mesh(
    geometry.deleteAttribute("normal"),
    new MeshBasicMaterial({ vertexColors: true }),
  );
}
