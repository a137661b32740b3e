import type { Point } from "../../core/geometry.ts";
import { WAYS, type Way } from "../../core/ways.ts";
import { onFrame } from "../frames.ts";
import { type Action, isDirection } from "./actions.ts";
import { meaningOfButton } from "./bindings.ts";
import { holdSticks, release } from "./held.ts";
import { readPads } from "./pads.ts";
import { capture, interrupt, menuFor, route } from "./router.ts";

/** A stick presses a direction beyond the first tilt, and lets go within the second. */
const PRESSING_TILT = 0.55;
const RELEASING_TILT = 0.35;
const FIRST_REPEAT_SECONDS = 0.45;
const REPEAT_SECONDS = 0.13;

/** Pads send no events, so they are read on every frame and their changes become presses. */
export function watchGamepads(): void {
  /** For each source that is down, the seconds until it repeats in a menu. */
  let down = new Map<string, number>();
  let count = 0;

  onFrame((seconds) => {
    const pads = readPads();
    if (pads.length < count) interrupt();
    count = pads.length;
    const inMenu = count > 0 && menuFor("pad") !== undefined;
    holdSticks(inMenu ? [] : pads);

    const before = down;
    down = new Map();
    const found = (
      source: string,
      player: number,
      action: Action | undefined,
      button?: number,
    ): void => {
      const wait = (before.get(source) ?? FIRST_REPEAT_SECONDS + seconds) - seconds;
      const repeats = wait < 0 && !!action && isDirection(action) && inMenu;
      down.set(source, repeats ? REPEAT_SECONDS : wait);
      if (before.has(source) && !repeats) return;
      if (capture.value && button !== undefined) capture.value(button);
      else if (action) route(source, { action, player, device: "pad" });
    };

    for (const [player, { buttons, left }] of pads.entries()) {
      for (const button of buttons)
        found(`pad ${player} ${button}`, player, meaningOfButton(button, inMenu), button);
      const source = (direction: Way): string => `pad ${player} tilt ${direction}`;
      const tilted = tiltedWay(
        left,
        WAYS.find((direction) => before.has(source(direction))),
      );
      if (tilted) found(source(tilted), player, tilted);
    }
    for (const source of before.keys()) if (!down.has(source)) release(source);
  });
}

/** The one direction that a stick presses. It keeps the last until it has clearly left it. */
function tiltedWay({ x, y }: Point, last: Way | undefined): Way | undefined {
  const tilt = { up: -y, down: y, left: -x, right: x };
  if (last && tilt[last] > RELEASING_TILT) return last;
  const most = Math.max(Math.abs(x), Math.abs(y));
  return most > PRESSING_TILT ? WAYS.find((direction) => tilt[direction] === most) : undefined;
}
