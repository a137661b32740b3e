import type { Force } from "../rules/model.ts";

/** Units of an arrow's length to the unit of force, in the Lab and the inspector alike. */
export const FORCE_SCALE = 0.25;

export const TERMS: Readonly<Record<Force["kind"], string>> = {
  push: "push",
  friction: "friction",
  spring: "spring",
  leash: "home",
};
