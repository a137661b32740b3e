// Unit masses. The prey is at x, a predator at y and home at H, and the stick u has |u| ≤ 1.
//
//   prey       x″ = F u − g x′
//   predator   y″ = k (x + τ x′ − y) + h (H − y) − c y′
//
// docs/mathematics.md derives the solution that motion.ts uses.
import type { Point } from "../../../core/geometry.ts";

export interface Body extends Point {
  vx: number;
  vy: number;
}

export const PREDATORS = ["hunter", "guard"] as const;
export type Predator = (typeof PREDATORS)[number];
export const ANIMALS = ["prey", ...PREDATORS] as const;
export type Animal = (typeof ANIMALS)[number];

/** Everyone on the field. */
export interface Cast extends Record<Animal, Body> {
  home: Point;
}

/** The greatest value of each parameter. The least is 0. */
export const LIMITS = {
  /** F */
  push: 30,
  /** g */
  drag: 8,
  /** k */
  hunterSpring: 6,
  /** c */
  hunterFriction: 8,
  /** τ, in seconds */
  hunterLead: 2,
  guardSpring: 6,
  guardFriction: 8,
  guardLead: 2,
  /** h. The hunter has none. */
  guardLeash: 3,
  /** A predator that comes nearer than this catches the prey. At 0 it is harmless. */
  reach: 2,
} as const;

export type Parameter = keyof typeof LIMITS;
export type Model = Readonly<Record<Parameter, number>>;
export const PARAMETERS = Object.keys(LIMITS) as readonly Parameter[];

/** One predator's k, c, τ and h. */
export type Nature = Readonly<Record<"spring" | "friction" | "lead" | "leash", number>>;

export function natureOf(model: Model, predator: Predator): Nature {
  return {
    spring: model[`${predator}Spring`],
    friction: model[`${predator}Friction`],
    lead: model[`${predator}Lead`],
    leash: predator === "guard" ? model.guardLeash : 0,
  };
}

/** x + τ x′: where a predator's spring is hooked, ahead of the prey. */
export function aimOf({ lead }: Nature, prey: Body): Point {
  return { x: prey.x + lead * prey.vx, y: prey.y + lead * prey.vy };
}

/** One term on the right of an equation. */
export interface Force extends Point {
  readonly on: Animal;
  readonly kind: "push" | "friction" | "spring" | "leash";
}

/** Every term of the three equations, for showing. The motion never needs them. */
export function forcesOn(cast: Cast, stick: Point, model: Model): Force[] {
  const friction = (on: Animal, size: number): Force => ({
    on,
    kind: "friction",
    x: -size * cast[on].vx,
    y: -size * cast[on].vy,
  });
  const pull = (on: Animal, kind: Force["kind"], size: number, to: Point): Force => ({
    on,
    kind,
    x: size * (to.x - cast[on].x),
    y: size * (to.y - cast[on].y),
  });
  return [
    { on: "prey", kind: "push", x: model.push * stick.x, y: model.push * stick.y },
    friction("prey", model.drag),
    ...PREDATORS.flatMap((on) => {
      const nature = natureOf(model, on);
      return [
        pull(on, "spring", nature.spring, aimOf(nature, cast.prey)),
        friction(on, nature.friction),
      ];
    }),
    pull("guard", "leash", model.guardLeash, cast.home),
  ];
}
