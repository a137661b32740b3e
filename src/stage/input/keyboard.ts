import { isDirection, type Press } from "./actions.ts";
import { meaningOfKey } from "./bindings.ts";
import { hold, release, releaseAll } from "./held.ts";
import { capture, menuFor, route } from "./router.ts";

const TAKES_TEXT =
  "textarea, [contenteditable=true], input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const TAKES_ARROWS = "select, input[type=range], input[type=radio]";
const TAKES_ENTER = "a, button, input, select, summary";
const CLICKING_KEYS = ["Enter", " ", "Escape"];

export function watchKeyboard(): void {
  /** Where the focus was when each key went down. */
  const began = new Map<string, EventTarget | null>();
  /** A key that was already down when a dialog took the focus must not press its button. */
  const isLeftOver = (event: KeyboardEvent): boolean =>
    CLICKING_KEYS.includes(event.key) &&
    (began.get(event.code) !== event.target || (event.repeat && event.key !== " "));

  addEventListener(
    "keydown",
    (event) => {
      if (!event.repeat) began.set(event.code, event.target);
      if (capture.value) {
        capture.value(event.code);
      } else if (!isLeftOver(event)) {
        return;
      }
      began.delete(event.code);
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && usedKey(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => {
    if (isLeftOver(event)) event.preventDefault();
    // macOS sends no keyup for a key released under Meta.
    if (event.key === "Meta") releaseAll();
    release(event.code);
  });
}

function usedKey(event: KeyboardEvent): boolean {
  // In a shadow root, `event.target` would be its host.
  const [target] = event.composedPath();
  const within = (selector: string): boolean =>
    target instanceof Element && !!target.closest(selector);
  if (event.ctrlKey || event.altKey || event.metaKey || within(TAKES_TEXT)) return false;
  const meaning = meaningOfKey(event);
  if (!meaning) return false;
  if (isDirection(meaning.action) && within(TAKES_ARROWS)) return false;
  if (meaning.action === "go" && within(TAKES_ENTER)) return false;
  const press: Press = { ...meaning, device: "keyboard" };
  const moves = isDirection(press.action);
  if (!event.repeat || (moves && menuFor("keyboard"))) return route(event.code, press);
  // Games repeat by their own clock, but a direction held since before a dialog closed does steer.
  if (moves) hold(event.code, press);
  return true;
}
