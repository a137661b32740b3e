import { distance } from "../../../core/geometry.ts";
import { arrow, circle, type Insight, type Mark } from "../../../stage/inspector/insight.ts";
import { tiltOf } from "../rules/commands.ts";
import { ANIMALS, forcesOn, natureOf, PREDATORS } from "../rules/model.ts";
import type { Chase } from "../rules/state.ts";
import { FORCE_SCALE, symbolOf } from "./terms.ts";

/** A velocity's arrow reaches as far as the body would go in this time. */
const VELOCITY_SECONDS = 0.5;

const numbers = (...values: number[]): string => values.map((n) => n.toFixed(2)).join(", ");

const insight: Insight<Chase> = {
  marks: ({ homeRadius }, { cast, stick, model }) => [
    // The prey is a point, and a round ends when it enters one of these circles.
    circle(cast.home, homeRadius),
    ...PREDATORS.map((predator) => circle(cast[predator], model.reach)),
    circle(cast.prey, 0.05),
    ...ANIMALS.map((animal): Mark => {
      const body = cast[animal];
      return arrow("velocity", body, { x: body.vx, y: body.vy }, VELOCITY_SECONDS);
    }),
    ...forcesOn(cast, tiltOf(stick), model).map(
      (force): Mark => ({
        ...arrow("force", cast[force.on], force, FORCE_SCALE),
        label: symbolOf(force),
      }),
    ),
  ],
  figures(_options, { phase, cast, stick, model }) {
    const { prey, home } = cast;
    const u = tiltOf(stick);
    return [
      ["phase", phase],
      ["stick u", numbers(u.x, u.y)],
      ["prey x", numbers(prey.x, prey.y)],
      ["prey x′", numbers(prey.vx, prey.vy)],
      ["to home", numbers(distance(prey, home))],
      ...PREDATORS.flatMap((predator) => {
        const { spring, friction, lead } = natureOf(model, predator);
        return [
          [`to ${predator}`, numbers(distance(prey, cast[predator]))],
          [`${predator} k, c, τ`, [spring, friction, lead].join(", ")],
        ] as const;
      }),
      ["guard h", model.guardLeash],
    ];
  },
};

export default insight;
