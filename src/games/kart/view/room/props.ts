import { BoxGeometry, TorusGeometry, Vector3 } from "three";
import { mix, TURN } from "../../../../core/maths.ts";
import { blend, palette } from "../../../../stage/palette.ts";
import { painted } from "../../../../stage/three/toy.ts";
import { DUST_SHEET, paintColour, STEEL } from "../colours.ts";
import { ball, block, drum, mirrored, type Part, placed, rod, type Triple } from "./shapes.ts";

// Each prop stands on the origin.

const { white, wood, woodDark, slate, yellow, red, blue } = palette;

/** An open tin, one unit across, with paint running down its label. */
export function tin(colour: string): Part[] {
  return [
    drum([0.48, 0.48], [0, 0.95], STEEL),
    drum([0.495, 0.495], [0.14, 0.72], colour),
    drum([0.5, 0.5], [0.34, 0.52], white),
    drum([0.51, 0.51], [0.9, 0.98], white),
    drum([0.42, 0.42], [0.95, 0.99], colour),
    block([0.16, 0.4, 0.06], [0.05, 0.8, 0.49], colour),
  ];
}

/** One unit across. */
export function bucket(colour: string, contents: string): Part[] {
  const handle = new TorusGeometry(0.48, 0.025, 4, 10, Math.PI).rotateX(-0.5).translate(0, 0.92, 0);
  return [
    drum([0.4, 0.48], [0, 0.92], colour),
    drum([0.52, 0.52], [0.84, 0.96], blend(colour, white, 0.35)),
    drum([0.45, 0.45], [0.9, 0.97], contents),
    painted(handle, slate),
  ];
}

/** One flight of a ladder, `across` wide along z, that leans from one point to another. */
export function flight(foot: Triple, top: Triple, across: number, colour: string): Part[] {
  const at = (share: number, side: number): Triple => [
    mix(foot[0], top[0], share),
    mix(foot[1], top[1], share),
    (side * across) / 2,
  ];
  const rungs = Math.round(Math.hypot(top[0] - foot[0], top[1] - foot[1]) / 0.38);
  return [
    ...mirrored((side) => rod(at(0, side), at(1, side), 0.06, colour)),
    ...Array.from({ length: rungs - 1 }, (_, rung) =>
      rod(at((rung + 1) / rungs, -1), at((rung + 1) / rungs, 1), 0.045, blend(colour, white, 0.4)),
    ),
  ];
}

/** Two flights and a bridge between them, with a tin on top. */
export function stepladder(span: number, depth: number, colour: string, paint: string): Part[] {
  const height = 2;
  const foot = span / 2 - 0.07;
  return [
    ...mirrored((side) =>
      flight([side * foot, 0, 0], [side * foot * 0.6, height, 0], depth - 0.14, colour),
    ),
    ...flight([-foot * 0.6 - 0.2, height, 0], [foot * 0.6 + 0.2, height, 0], depth - 0.14, colour),
    block([0.42, 0.05, depth], [foot * 0.35, height + 0.05, 0], wood),
    ...placed(tin(paint), [foot * 0.35, height + 0.07, 0], 0, 0.32),
  ];
}

/** Furniture under a dust sheet: a box with round shoulders, and pleats that open towards the hem. */
export function sheeted([width, height, length]: Triple): Part[] {
  const shoulder = 0.2;
  const cuts = (side: number): number => Math.ceil(side / 0.14);
  const shape = new BoxGeometry(width, height, length, cuts(width), 5, cuts(length));
  const position = shape.getAttribute("position");
  const normal = shape.getAttribute("normal");
  const core = new Vector3(width / 2 - shoulder, height / 2 - shoulder, length / 2 - shoulder);
  const under = new Vector3(-core.x, -height, -core.z);
  for (let index = 0; index < position.count; index++) {
    const corner = new Vector3().fromBufferAttribute(position, index);
    const inner = corner.clone().clamp(under, core);
    const out = corner.clone().sub(inner).normalize();
    const hang = 0.5 - corner.y / height;
    const phase = 9 * (corner.x + corner.z) + 2 * Math.sin(3 * (corner.x - corner.z));
    inner.addScaledVector(out, shoulder + hang * 0.05 * (Math.sin(phase) - 0.5));
    position.setXYZ(index, inner.x, inner.y + height / 2, inner.z);
    out.addScaledVector(new Vector3(1, 0, 1), -hang * 0.55 * Math.cos(phase)).normalize();
    normal.setXYZ(index, out.x, out.y, out.z);
  }
  return [painted(shape, DUST_SHEET)];
}

export function roller(colour: string): Part[] {
  return [
    rod([0, 0, 0], [0, 2.2, 0], 0.03, woodDark),
    rod([0, 2.25, -0.28], [0, 2.25, 0.28], 0.1, colour, 8),
  ];
}

/** What waits at the end of the corridor. */
export function cleaningThings(): Part[] {
  const strands = Array.from({ length: 14 }, (_, index) => {
    const [x, z] = [Math.cos((index * TURN) / 14), Math.sin((index * TURN) / 14)];
    return rod(
      [0.08 * x, 0.62, 0.08 * z],
      [0.42 * x, 0.03, 0.36 * z],
      0.075,
      index % 2 ? white : DUST_SHEET,
    );
  });
  const mop = [
    ...strands,
    drum([0.17, 0.1], [0.55, 0.78], red),
    rod([0, 0.7, 0], [-0.25, 2.6, -0.3], 0.05, woodDark),
  ];
  const suds = Array.from({ length: 9 }, (_, index) =>
    ball(
      0.13 + 0.03 * (index % 3),
      [0.3 * Math.cos(index * 2.4), 1 + 0.03 * (index % 4), 0.28 * Math.sin(index * 2.4)],
      white,
    ),
  );
  const broom = [
    block([0.75, 0.28, 0.16], [0, 0.14, 0], yellow),
    block([0.8, 0.12, 0.2], [0, 0.33, 0], palette.felt),
    rod([0, 0.35, 0], [0.1, 2.3, -0.25], 0.04, woodDark),
  ];
  const bottles = [0, 1].flatMap((index) =>
    placed(
      [
        drum([0.14, 0.14], [0, 0.45], paintColour(index + 1)),
        drum([0.14, 0.04], [0.45, 0.62], white),
      ],
      [index * 0.34, 0, -0.25 * index],
    ),
  );
  return [
    ...placed([...bucket(blue, palette.sky), ...suds], [-0.45, 0, 0.1], 0, 1.1),
    ...placed(mop, [0.65, 0, 0.15]),
    ...placed(broom, [-1.5, 0, -0.3]),
    ...placed(bottles, [1.35, 0, 0.3]),
  ];
}
