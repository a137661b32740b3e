import type { IconNode } from "lucide";
import { h, type VNode } from "preact";

/** One of Lucide's icons, as large as the text around it. It is decoration: label what holds it. */
export function Icon({ icon }: { icon: IconNode }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
