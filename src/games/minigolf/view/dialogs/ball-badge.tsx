import type { VNode } from "preact";
import { at } from "../../../../core/data.ts";
import { palette, seatColours } from "../../../../stage/palette.ts";

/** A seat's ball, with its number. */
export function BallBadge({ seat }: { seat: number }): VNode {
  const style = {
    backgroundColor: at(seatColours, seat),
    color: seat < 2 ? palette.ink : palette.white,
  };
  return (
    <span class="golf-ball" style={style} aria-hidden="true">
      {seat + 1}
    </span>
  );
}
