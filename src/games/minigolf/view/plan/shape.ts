import type { Spot } from "../../rules/file/polygon.ts";

// A drawing is a list of shapes, back to front, in the hole's own x and z. SVG and Canvas 2D read
// the same path syntax, so a shape carries its outline in that.

export interface Shape {
  readonly path: string;
  /** Colours are `#rrggbb` or `#rrggbbaa`. */
  readonly fill?: string | Gradient;
  readonly stroke?: string | Gradient;
  /** Of the stroke, whose joins are round. */
  readonly width?: number;
  /** Ends are round unless this is set. */
  readonly squareEnds?: boolean;
  readonly dash?: number;
}

export interface Gradient {
  readonly from: Spot;
  readonly to: Spot;
  readonly colours: readonly [from: string, to: string];
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(spots: readonly Spot[], margin = 0): Bounds {
  const first = spots[0] ?? { x: 0, z: 0 };
  let [left, top, right, bottom] = [first.x, first.z, first.x, first.z];
  for (const { x, z } of spots) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, z), Math.max(bottom, z)];
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

export function line(spots: readonly Spot[]): string {
  return spots.map(({ x, z }, index) => `${index ? "L" : "M"}${short(x)} ${short(z)}`).join("");
}

export function polygon(spots: readonly Spot[]): string {
  return spots.length > 0 ? `${line(spots)}Z` : "";
}

export function circle({ x, z }: Spot, radius: number): string {
  const half = (way: number): string =>
    `a${short(radius)} ${short(radius)} 0 1 0 ${2 * way * short(radius)} 0`;
  return `M${short(x - radius)} ${short(z)}${half(1)}${half(-1)}Z`;
}

export function moved({ x, z }: Spot, dx: number, dz: number): Spot {
  return { x: x + dx, z: z + dz };
}

/** A figure drawn about the origin and facing +x, stood at `at` and turned towards +z. */
export function posed(
  figure: readonly (readonly [number, number])[],
  at: Spot,
  angle = 0,
  scale = 1,
): Spot[] {
  const [cos, sin] = [Math.cos(angle) * scale, Math.sin(angle) * scale];
  return figure.map(([x, z]) => moved(at, x * cos - z * sin, x * sin + z * cos));
}

export function short(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}
