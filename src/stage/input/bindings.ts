import { WAYS } from "../../core/ways.ts";
import { settings } from "../settings.ts";
import { type Action, CONTROLS, type Control, type Press } from "./actions.ts";

/** Keys known by their place (`event.code`), so that WASD is a cluster on every layout. */
const PLACES: Readonly<Record<string, Control>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up2",
  KeyS: "down2",
  KeyA: "left2",
  KeyD: "right2",
  Space: "go",
  Enter: "go",
  NumpadEnter: "go",
  Backspace: "cancel",
  Escape: "pause",
  // For layouts whose Q is in the place of a move.
  Delete: "quit",
};

/** Keys known by what is printed on them (`event.key`). */
const LETTERS: Readonly<Record<string, Control>> = {
  p: "pause",
  n: "step",
  r: "retry",
  q: "quit",
  m: "mute",
  i: "inspect",
  v: "view",
  x: "extra",
  "-": "less",
  "+": "more",
  "=": "more",
};

/** By index in the standard layout: A, B, X, Y, the shoulders, Back, Start, the sticks, the cross. */
const BUTTONS: Readonly<Record<number, Control>> = {
  0: "go",
  1: "cancel",
  2: "extra",
  3: "view",
  4: "less",
  5: "more",
  8: "quit",
  9: "pause",
  10: "inspect",
  11: "step",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

/**
 * What a key does. Its place is asked first and its letter only then, so no key does two things:
 * on AZERTY the key marked Q moves left, and does not also quit.
 */
export function meaningOfKey({
  code,
  key,
}: Pick<KeyboardEvent, "code" | "key">): Omit<Press, "device"> | undefined {
  const control = remapped(settings.value.keys, code, PLACES[code] ?? LETTERS[key.toLowerCase()]);
  return (
    control && { action: control.replace("2", "") as Action, player: control.endsWith("2") ? 1 : 0 }
  );
}

const IN_MENUS: readonly (Control | undefined)[] = ["go", "cancel", ...WAYS];

/** In a menu A, B and the cross always work, so that no remapping can lock a player out of Settings. */
export function meaningOfButton(index: number, inMenu: boolean): Action | undefined {
  if (inMenu && IN_MENUS.includes(BUTTONS[index])) return BUTTONS[index] as Action;
  return remapped(settings.value.buttons, index, BUTTONS[index]) as Action | undefined;
}

const BUTTON_NAMES = "A B X Y LB RB LT RT Back Start L-stick R-stick Up Down Left Right".split(" ");

/** What a player would call the keys that a control has just now. */
export function keyNames(control: Control): string[] {
  return bound(control, settings.value.keys, { ...LETTERS, ...PLACES })
    .slice(0, 2)
    .map((key) => (key.length === 1 ? key.toUpperCase() : key.replace(/^(Key|Digit|Arrow)/, "")));
}

export function buttonNames(control: Control): string[] {
  return bound(control, settings.value.buttons, BUTTONS).map(
    (index) => BUTTON_NAMES[Number(index)] ?? index,
  );
}

/** A remapped control has its new key alone, and that key no other meaning. */
function remapped<T>(
  chosen: Partial<Record<Control, T>>,
  input: T,
  usual: Control | undefined,
): Control | undefined {
  const own = CONTROLS.find((control) => chosen[control] === input);
  return own ?? (usual && chosen[usual] === undefined ? usual : undefined);
}

function bound(
  control: Control,
  chosen: Partial<Record<Control, string | number>>,
  usual: Readonly<Record<string, Control>>,
): string[] {
  if (chosen[control] !== undefined) return [String(chosen[control])];
  const taken = Object.values(chosen).map(String);
  const isFree = (input: string): boolean =>
    !taken.includes(input) && !taken.includes(`Key${input.toUpperCase()}`);
  return Object.keys(usual).filter((input) => usual[input] === control && isFree(input));
}
