import type { VNode } from "preact";
import type { Card } from "../../stage/view.ts";

export function Picture({ card }: { card: Card }): VNode {
  return (
    <span class="picture" aria-hidden="true">
      <card.Art />
    </span>
  );
}
