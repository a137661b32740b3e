import { TICKS_PER_SECOND } from "../../../core/game.ts";
import { distance, type Point } from "../../../core/geometry.ts";
import { clamp } from "../../../core/maths.ts";
import { ANIMALS, type Animal, aimOf, type Cast, natureOf } from "../rules/model.ts";
import type { State } from "../rules/state.ts";
import type { Mood } from "./toys.ts";

// What each face shows follows from the state alone, so it is right after any jump.

/** A predator this near frightens the prey, and is keen itself. */
const NEAR = 4.5;
const BLINK_TICKS = 7;

function nearestPredator({ prey, hunter, guard }: Cast): Point {
  return distance(prey, hunter) < distance(prey, guard) ? hunter : guard;
}

/** From 0 while both predators are far, to 1 at the moment of a catch. */
export function danger({ cast, model, phase }: State): number {
  if (phase !== "chasing" || model.reach === 0) return 0;
  const gap = distance(cast.prey, nearestPredator(cast));
  return clamp((NEAR - gap) / (NEAR - model.reach), 0, 1);
}

export function moodOf(animal: Animal, state: State): Mood {
  const { phase, cast, catcher, roundTicks } = state;
  if (phase === "home" || phase === "promoted") return animal === "prey" ? "glad" : "dazed";
  if (catcher) return animal === "prey" ? "dazed" : animal === catcher ? "glad" : "calm";
  const other = animal === "prey" ? nearestPredator(cast) : cast[animal];
  if (distance(cast.prey, other) < NEAR) return "keen";
  const period = 130 + 37 * ANIMALS.indexOf(animal);
  return roundTicks % period >= period - BLINK_TICKS ? "blink" : "calm";
}

/** The way that an animal looks, at most 1 long. */
export function gazeOf(animal: Animal, state: State): Point {
  const [from, to] = [state.cast[animal], watched(animal, state)];
  const far = Math.max(1, distance(from, to));
  return { x: (to.x - from.x) / far, y: (to.y - from.y) / far };
}

/** A predator watches the spot that its spring pulls it to, so its eyes give its plan away. */
function watched(animal: Animal, { cast, model, roundTicks }: State): Point {
  const glances = roundTicks % (2 * TICKS_PER_SECOND) > 1.5 * TICKS_PER_SECOND;
  if (animal === "prey") {
    const threat = nearestPredator(cast);
    return glances || distance(cast.prey, threat) < NEAR ? threat : cast.home;
  }
  const checksHome = animal === "guard" && glances && distance(cast.prey, cast.guard) > NEAR;
  return checksHome ? cast.home : aimOf(natureOf(model, animal), cast.prey);
}
