import type { Insight } from "../../../stage/inspector/insight.ts";
import type { Bombs } from "../rules/state.ts";

const insight: Insight<Bombs> = {
  marks: (_options, { things }) =>
    things.map(({ x, y, vx, vy }) => ({
      kind: "velocity",
      from: { x, y },
      to: { x: x + vx, y: y + vy },
    })),
  figures: (_options, { bombs }) => [["bombs falling", bombs.length]],
};

export default insight;
