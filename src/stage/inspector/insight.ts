import type { Parts } from "../../core/game.ts";
import type { Point } from "../../core/geometry.ts";

/** A place in a game's own coordinates. Flat games leave out z. */
export interface Spot extends Point {
  readonly z?: number;
}

/** Something true of the physics, to be drawn over the scene. */
export type Mark =
  | {
      readonly kind: "shape" | "path";
      /** A shape is closed: an outline that collides. A path is open: a wall, a sweep, a course. */
      readonly spots: readonly Spot[];
    }
  | {
      readonly kind: "velocity" | "force" | "normal";
      readonly from: Spot;
      readonly to: Spot;
      readonly label?: string;
    };

/** A game's part of the inspector. */
export interface Insight<P extends Parts = Parts> {
  /** `events` are those of the last second, for contacts that last only a tick. */
  marks(world: P["world"], state: P["state"], events: readonly P["event"][]): readonly Mark[];
  figures(
    world: P["world"],
    state: P["state"],
  ): readonly (readonly [name: string, value: string | number])[];
}

/** A circle's outline: in the x–z plane if the centre has a z, or else in the x–y plane. */
export function circle(centre: Spot, radius: number): Mark {
  const { x, y, z } = centre;
  const spots = Array.from({ length: 32 }, (_, index) => {
    const across = radius * Math.cos((index * Math.PI) / 16);
    const along = radius * Math.sin((index * Math.PI) / 16);
    return z === undefined ? { x: x + across, y: y + along } : { x: x + across, y, z: z + along };
  });
  return { kind: "shape", spots };
}

/** For a game that has no insight of its own: no marks, and the first figures in its state. */
export const PLAIN_INSIGHT: Insight = {
  marks: () => [],
  figures: (_world, state) => figuresIn(state, []).slice(0, 24),
};

function figuresIn(data: unknown, path: readonly string[]): (readonly [string, string | number])[] {
  if (typeof data !== "object" || data === null)
    return [[path.join("."), typeof data === "number" ? data : String(data)]];
  return Object.entries(data).flatMap(([name, member]) => figuresIn(member, [...path, name]));
}
