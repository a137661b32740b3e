import type { VNode } from "preact";
import { palette } from "../../stage/palette.ts";

const COLOURS = [palette.red, palette.yellow, palette.blue, palette.felt, palette.pink];
const PIECES = Array.from({ length: 36 }, (_, index) => ({
  left: `${Math.random() * 100}%`,
  background: COLOURS[index % COLOURS.length],
  animationDelay: `${Math.random() * 0.7}s`,
  animationDuration: `${1.3 + Math.random()}s`,
}));

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {PIECES.map((style) => (
        <i key={style} style={style} />
      ))}
    </div>
  );
}
