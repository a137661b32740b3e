import type { Pointer } from "./pointer.ts";

/** The pointer that is held down once `pointer` has been reported. The newest finger takes over. */
export function heldAfter(held: Pointer | undefined, pointer: Pointer): Pointer | undefined {
  const { type, id, button } = pointer;
  if (type === "down" && button === "left") return pointer;
  if (id !== held?.id) return held;
  if (type === "cancel" || (type === "up" && button === "left")) return undefined;
  return type === "move" ? pointer : held;
}
