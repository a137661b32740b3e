import type { Options } from "./options.ts";
import type { State } from "./state.ts";

/** The three feats that each earn a star. None counts until the shaft is cleared. */
export function feats(
  options: Options,
  state: State,
): Record<"cleared" | "gentle" | "thrifty", boolean> {
  const cleared = state.phase === "cleared";
  return {
    cleared,
    gentle: cleared && state.goodHit <= options.parGoodHit,
    thrifty: cleared && state.dropped <= options.parBombs,
  };
}
