import type { VNode } from "preact";

/** A place on a disc. The first three have a metal and a ribbon. */
export function Medal({ place }: { place: number }): VNode {
  return <span class={`medal ${["gold", "silver", "bronze"][place - 1] ?? ""}`}>{place}</span>;
}
