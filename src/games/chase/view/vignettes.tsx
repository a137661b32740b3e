import type { VNode } from "preact";
import { faded, palette } from "../../../stage/palette.ts";
import type { State } from "../rules/state.ts";
import { Drawing } from "./drawing.tsx";
import { seasonOf } from "./ground.ts";
import { oval, type Shape } from "./shape.ts";
import { HOME, SHADOW, toy } from "./toys.ts";

const sparkle = (x: number, y: number, size: number): string =>
  `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}`;

const SPARKLES: readonly Shape[] = [
  { d: sparkle(-112, -22, 15) + sparkle(116, 18, 12) + sparkle(4, -42, 10), colour: palette.white },
  { d: sparkle(-96, 28, 10) + sparkle(104, -30, 15), colour: palette.yellow },
];
const DIZZY: readonly Shape[] = [
  { d: oval(0, -84, 52, 11), colour: faded(palette.white, 0.9), line: 4 },
  { d: sparkle(-46, -88, 20) + sparkle(40, -80, 16), colour: palette.yellow },
];

function Actors({ phase, catcher }: State): VNode {
  if (phase === "promoted") {
    return (
      <>
        <Drawing shapes={toy("hunter", "keen")} x={-92} y={12} scale={0.56} motion="sway" />
        <Drawing shapes={toy("guard", "keen")} x={92} y={6} scale={0.56} motion="sway" />
        <Drawing shapes={toy("prey", "glad")} x={0} y={14} scale={0.66} motion="hop" />
      </>
    );
  }
  if (catcher) {
    const dazed = [...SHADOW, ...toy("prey", "dazed"), ...DIZZY];
    return (
      <>
        <Drawing shapes={toy(catcher, "glad")} x={-44} y={10} scale={0.68} motion="hop" />
        <Drawing shapes={dazed} x={48} y={18} scale={0.56} motion="sway" />
      </>
    );
  }
  return (
    <>
      <Drawing shapes={SPARKLES} x={0} y={0} scale={1} />
      <Drawing shapes={HOME} x={44} y={4} scale={0.72} />
      <Drawing shapes={toy("prey", "glad")} x={-46} y={18} scale={0.6} motion="hop" />
    </>
  );
}

/** What has just happened, for those who cannot read. */
export function Vignette({ state }: { state: State }): VNode {
  return (
    <svg class="chase-vignette" viewBox="-150 -62 300 124" aria-hidden="true">
      <rect
        x="-150"
        y="-62"
        width="300"
        height="124"
        rx="20"
        fill={seasonOf(state.level).cloths[1]}
      />
      <Actors {...state} />
    </svg>
  );
}
