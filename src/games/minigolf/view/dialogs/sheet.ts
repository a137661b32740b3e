import type { Offer } from "./offers.ts";

/** A dialog that the player asks for, as against those that the rules wait on. */
export type Sheet =
  | { readonly kind: "new-game"; readonly offer?: Offer }
  | { readonly kind: "menu" | "scorecard" | "give-up" | "quit" | "retry" };
