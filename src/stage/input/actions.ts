import { WAYS, type Way } from "../../core/ways.ts";

/** What a game is told, whichever key or button it came from. */
const ACTIONS = [
  ...WAYS,
  "go",
  "cancel",
  "view",
  "extra",
  "less",
  "more",
  "pause",
  "step",
  "retry",
  "quit",
  "mute",
  "inspect",
] as const;
export type Action = (typeof ACTIONS)[number];

/** What can be given a key: the actions, and the directions of a second player at the keyboard. */
export const CONTROLS = [...ACTIONS, "up2", "down2", "left2", "right2"] as const;
export type Control = (typeof CONTROLS)[number];

export const CONTROL_NAMES: Readonly<Record<Control, string>> = {
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  go: "Go",
  cancel: "Cancel",
  view: "Change view",
  extra: "Extra",
  less: "Less",
  more: "More",
  pause: "Pause",
  step: "One tick",
  retry: "Start again",
  quit: "End game",
  mute: "Sound",
  inspect: "See the physics",
  up2: "Second player up",
  down2: "Second player down",
  left2: "Second player left",
  right2: "Second player right",
};

export type Device = "keyboard" | "mouse" | "touch" | "pad";

export interface Press {
  readonly action: Action;
  /** 0 for the arrows and the first pad, 1 for WASD and the second. One-player games ignore it. */
  readonly player: number;
  readonly device: Device;
}

export function isDirection(action: Action): action is Way {
  return WAYS.some((direction) => direction === action);
}
