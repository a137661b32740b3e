import {
  BoxGeometry,
  type BufferGeometry,
  CircleGeometry,
  CylinderGeometry,
  Quaternion,
  SphereGeometry,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { painted } from "../../../../stage/three/toy.ts";

/** A piece in one colour, ready to be merged with others. */
export type Part = BufferGeometry;
/** To the right, up, and towards the start. */
export type Triple = readonly [x: number, y: number, z: number];

/** The sides of a rod that is too thin for its ends to show. */
const THIN = 5;
const ROUND = 12;
const UP = new Vector3(0, 1, 0);

export function block(size: Triple, centre: Triple, colour: string, rounding = 0): Part {
  const shape = rounding ? new RoundedBoxGeometry(...size, 1, rounding) : new BoxGeometry(...size);
  return painted(shape.translate(...centre), colour);
}

export function ball(radius: number, centre: Triple, colour: string, sides = 10): Part {
  return painted(
    new SphereGeometry(radius, sides, Math.ceil(sides * 0.6)).translate(...centre),
    colour,
  );
}

export function rod(from: Triple, to: Triple, radius: number, colour: string, sides = THIN): Part {
  const way = new Vector3(...to).sub(new Vector3(...from));
  const length = way.length();
  const shape = new CylinderGeometry(radius, radius, length, sides, 1, sides <= THIN)
    .translate(0, length / 2, 0)
    .applyQuaternion(new Quaternion().setFromUnitVectors(UP, way.normalize()));
  return painted(shape.translate(...from), colour);
}

/** The side of an upright cylinder or cone, from `foot` up to `top`. */
export function drum(
  [footRadius, topRadius]: readonly [number, number],
  [foot, top]: readonly [number, number],
  colour: string,
): Part {
  const shape = new CylinderGeometry(topRadius, footRadius, top - foot, ROUND, 1, true);
  return painted(shape.translate(0, (foot + top) / 2, 0), colour);
}

/** What closes a drum. */
export function lid(radius: number, height: number, colour: string): Part {
  return painted(
    new CircleGeometry(radius, ROUND).rotateX(-Math.PI / 2).translate(0, height, 0),
    colour,
  );
}

/** Scales the parts, turns them about the upright and moves them. */
export function placed(parts: readonly Part[], to: Triple, turn = 0, scale = 1): Part[] {
  return parts.map((part) =>
    part
      .scale(scale, scale, scale)
      .rotateY(turn)
      .translate(...to),
  );
}

export function mirrored(make: (side: number) => Part | Part[]): Part[] {
  return [-1, 1].flatMap(make);
}
