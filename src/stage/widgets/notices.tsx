import { signal } from "@preact/signals";
import type { VNode } from "preact";

const TOAST_MILLISECONDS = 6000;
const spoken = signal("");
const shown = signal<{ readonly text: string } | undefined>(undefined);

/** Tells a screen reader, and shows nothing: for results and turns. */
export function announce(text: string): void {
  // The same words twice would not count as a change.
  spoken.value = spoken.peek() === text ? `${text}\u00a0` : text;
}

/** Shows a short message for a while, without taking the focus. */
export function toast(text: string): void {
  const message = { text };
  shown.value = message;
  setTimeout(() => {
    if (shown.peek() === message) shown.value = undefined;
  }, TOAST_MILLISECONDS);
}

/** Where both appear. The app renders it once. */
export function Notices(): VNode {
  return (
    <div role="status" aria-live="polite">
      <span class="unseen">{spoken.value}</span>
      {shown.value && (
        // A popover is the only thing that can lie over an open dialog.
        <p key={shown.value} class="toast" popover="manual" ref={(node) => node?.showPopover?.()}>
          {shown.value.text}
        </p>
      )}
    </div>
  );
}
