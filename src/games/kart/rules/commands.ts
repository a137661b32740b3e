import * as v from "valibot";
import { clamp } from "../../../core/maths.ts";
import { integer } from "../../../core/schemas.ts";
import { WAYS, type Way } from "../../../core/ways.ts";
import type { State } from "./state.ts";

/** The steps from nothing to full throttle, full brake or full lock. */
export const NOTCHES = 8;
const notch = integer(-NOTCHES, NOTCHES);

export const commandSchema = v.variant("type", [
  v.strictObject({ type: v.literal("press"), way: v.picklist(WAYS) }),
  v.strictObject({ type: v.literal("release"), way: v.picklist(WAYS) }),
  // A pedal below 0 brakes, and then reverses. Steering is positive to the right.
  v.strictObject({ type: v.literal("drive"), pedal: notch, steering: notch }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

/** A key pressed and let go at once. */
export function tap(way: Way | undefined): Command[] {
  if (!way) return [];
  return [
    { type: "press", way },
    { type: "release", way },
  ];
}

/** Drive's controls, each from -1 to 1. */
export interface Controls {
  readonly pedal: number;
  readonly steering: number;
}

/** The command that sets the controls to their nearest notches, unless they are there already. */
export function setControls({ driving }: State, controls: Controls): Command[] {
  const notched = (share: number): number => Math.round(clamp(share, -1, 1) * NOTCHES);
  const [pedal, steering] = [notched(controls.pedal), notched(controls.steering)];
  const same = pedal === driving.pedal && steering === driving.steering;
  return same ? [] : [{ type: "drive", pedal, steering }];
}
