import { Bomb, Check, Heart, type IconNode, Skull, X } from "lucide";
import type { VNode } from "preact";
import { Icon } from "../../../stage/widgets/icon.tsx";
import type { Options } from "../rules/options.ts";
import { feats } from "../rules/stars.ts";
import type { State } from "../rules/state.ts";

/** What each of the three stars is for, and whether it was won. */
export function Summary({ options, state }: { options: Options; state: State }): VNode {
  const { cleared, gentle, thrifty } = feats(options, state);
  // The other two count only with the first, and must not look as if they stood alone.
  const mercy = `…with ${options.parGoodHit === 0 ? "no" : `at most ${options.parGoodHit}`} yellows hit`;
  const rows: readonly (readonly [boolean, IconNode, string])[] = [
    [cleared, Skull, "Every purple gone"],
    [gentle, Heart, state.goodHit > 0 ? `${mercy} (you: ${state.goodHit})` : mercy],
    [thrifty, Bomb, `…with at most ${options.parBombs} bombs (you: ${state.dropped})`],
  ];
  return (
    <ul class="bombs-feats">
      {rows.map(([won, icon, text]) => (
        <li key={text} class={won ? "won" : undefined}>
          <Icon icon={icon} />
          <span>{text}</span>
          <span class="unseen">{won ? "Star won" : "Star not won"}</span>
          <Icon icon={won ? Check : X} />
        </li>
      ))}
    </ul>
  );
}
