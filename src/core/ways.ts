import type { Point } from "./geometry.ts";

/** The four ways to move on a grid. Agents number their actions in this order. */
export const WAYS = ["up", "down", "left", "right"] as const;
export type Way = (typeof WAYS)[number];

/** y counts upwards. */
export const UNIT_STEPS: Readonly<Record<Way, Point>> = {
  up: { x: 0, y: 1 },
  down: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};
