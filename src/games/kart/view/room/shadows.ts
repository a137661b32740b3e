import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  Mesh,
  MeshBasicMaterial,
  RingGeometry,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { palette } from "../../../../stage/palette.ts";
import type { Solid } from "../../rules/obstacles.ts";

const SIDES = 16;
const DARKEST = 0.55;

/** For what lies flat on the floor, in its own colours and opacities. */
export function stain(geometry: BufferGeometry | undefined, layer: number): Mesh {
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
  });
  const mesh = new Mesh(geometry, material);
  mesh.position.y = 0.012;
  mesh.renderOrder = layer;
  return mesh;
}

/** Soft shade round the feet of things, which needs no shadow map. */
export function shadowsOf(solids: readonly Solid[], softness: number): Mesh {
  const shapes = solids.map((solid) => shade(solid, softness));
  return stain(shapes.length > 0 ? mergeGeometries(shapes) : undefined, -1);
}

/** Four rings: the middle, the solid's edge, and two that fade away beyond it. */
function shade({ x, y, halfWidth, halfLength, rounding }: Solid, softness: number): BufferGeometry {
  const shape = new RingGeometry(1, 2, SIDES, 3, Math.PI / SIDES).deleteAttribute("uv");
  const position = shape.getAttribute("position");
  const colours = new BufferAttribute(new Float32Array(4 * position.count), 4);
  const { r, g, b } = new Color(palette.ink);
  for (let index = 0; index < position.count; index++) {
    const ring = Math.floor(index / (SIDES + 1));
    const angle = Math.atan2(position.getY(index), position.getX(index));
    const out = Math.max(0, ring - 1) / 2;
    const reach = (way: number, half: number): number =>
      ring === 0 ? 0 : Math.sign(way) * half + way * (0.7 * rounding + softness * out);
    position.setXYZ(
      index,
      x + reach(Math.cos(angle), halfWidth),
      y + reach(Math.sin(angle), halfLength),
      0,
    );
    colours.setXYZW(index, r, g, b, DARKEST * (1 - out) ** 2);
  }
  return shape.setAttribute("color", colours).rotateX(-Math.PI / 2);
}
