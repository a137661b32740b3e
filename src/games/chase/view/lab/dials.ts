import { darker, palette } from "../../../../stage/palette.ts";
import { type Animal, type Force, LIMITS, type Parameter } from "../../rules/model.ts";

/** A term has one colour: in its equation, on its slider and as an arrow. */
export const TERM_COLOURS: Readonly<Record<Force["kind"], string>> = {
  push: palette.feltDark,
  friction: darker(palette.orange, 0.45),
  spring: palette.purple,
  leash: palette.blue,
};

export const NAMES: Readonly<Record<Animal, string>> = {
  prey: "Prey",
  hunter: "Hunter",
  guard: "Guard",
};

/** A slider. */
export interface Dial {
  readonly parameter: Parameter;
  readonly of: Animal;
  readonly symbol: string;
  readonly name: string;
  readonly term: Force["kind"];
  /** One press of a key or a pad. */
  readonly step: number;
}

const predator = (of: "hunter" | "guard"): Dial[] => [
  { parameter: `${of}Spring`, of, symbol: "k", name: "spring", term: "spring", step: 0.05 },
  { parameter: `${of}Lead`, of, symbol: "τ", name: "lead", term: "spring", step: 0.05 },
  { parameter: `${of}Friction`, of, symbol: "c", name: "friction", term: "friction", step: 0.1 },
];

export const DIALS: readonly Dial[] = [
  { parameter: "push", of: "prey", symbol: "F", name: "push", term: "push", step: 0.5 },
  { parameter: "drag", of: "prey", symbol: "g", name: "friction", term: "friction", step: 0.1 },
  ...predator("hunter"),
  ...predator("guard"),
  { parameter: "guardLeash", of: "guard", symbol: "h", name: "leash", term: "leash", step: 0.05 },
];

/** The nearest value that a command can carry. */
export function snapped(parameter: Parameter, value: number): number {
  return Math.round(100 * Math.min(LIMITS[parameter], Math.max(0, value))) / 100;
}
