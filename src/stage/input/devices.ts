import { effect } from "@preact/signals";
import { watchClicks } from "./clicks.ts";
import { watchGamepads } from "./gamepad.ts";
import { watchKeyboard } from "./keyboard.ts";
import { device, interrupt } from "./router.ts";

/** Starts listening to every input device. Called once. */
export function watchDevices(): void {
  watchKeyboard();
  watchGamepads();
  watchClicks();
  addEventListener(
    "pointerdown",
    (event) => {
      device.value = event.pointerType === "touch" ? "touch" : "mouse";
    },
    { capture: true },
  );
  addEventListener("blur", interrupt);
  document.addEventListener("visibilitychange", () => document.hidden && interrupt());
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
}
