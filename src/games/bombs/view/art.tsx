import type { VNode } from "preact";
import { palette } from "../../../stage/palette.ts";
import { isEvilLevel } from "../rules/state.ts";
import { levelColour } from "./colours.ts";
import "./art.css";

const { ink, white, sky, ice, blue, red } = palette;

function Thing({ x, y, size, level }: Record<"x" | "y" | "size" | "level", number>): VNode {
  const away = 26 - 5 * level;
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
      <g
        class="bombs-art-drift"
        style={{ animationDelay: `${-1.3 * level}s`, animationDuration: `${3 + level * 0.4}s` }}
      >
        <rect
          x={away * 0.8 - 50}
          y={away - 50}
          width="100"
          height="100"
          rx="22"
          fill={blue}
          opacity="0.28"
        />
        <rect
          x="-48"
          y="-48"
          width="96"
          height="96"
          rx="14"
          fill={levelColour(level)}
          stroke={ink}
          stroke-width="4"
        />
        <path d="M-19-8h0M19-8h0" stroke={white} stroke-width="27" />
        <path d="M-17-6h0M21-6h0" stroke={ink} stroke-width="15" />
        {isEvilLevel(level) ? (
          <>
            <path d="M-32-26-6-14M32-26 6-14" stroke={ink} stroke-width="9" />
            <path d="M-18 23h36" stroke={ink} stroke-width="19" />
            <path d="m-24 16 6 12 6-12 6 12 6-12 6 12 6-12 6 12 6-12z" fill={white} />
          </>
        ) : (
          <path d="M-16 18q16 17 32 0" fill="none" stroke={ink} stroke-width="6" />
        )}
      </g>
    </g>
  );
}

export function Art(): VNode {
  return (
    <svg viewBox="0 0 240 180" aria-hidden="true" stroke-linecap="round">
      <rect width="240" height="180" fill={sky} />
      <path
        d="M0 30h240M0 150h240"
        stroke={ice}
        stroke-width="60"
        stroke-dasharray="60"
        stroke-linecap="butt"
        opacity="0.5"
      />
      <path
        d="M60 90h180"
        stroke={ice}
        stroke-width="60"
        stroke-dasharray="60"
        stroke-linecap="butt"
        opacity="0.5"
      />
      <Thing x={58} y={132} size={54} level={4} />
      <Thing x={172} y={108} size={66} level={3} />
      <Thing x={196} y={36} size={40} level={2} />
      <Thing x={52} y={48} size={58} level={1} />
      <g transform="translate(122 72)">
        <g class="bombs-art-fall">
          <circle r="25" fill="none" stroke={white} stroke-width="7" stroke-dasharray="21.4 10" />
          <circle r="25" fill="none" stroke={ink} stroke-width="3.5" stroke-dasharray="21.4 10" />
          <rect
            x="-12"
            y="-12"
            width="24"
            height="24"
            rx="4"
            fill={levelColour(0)}
            stroke={ink}
            stroke-width="3"
          />
          <circle r="4" fill={white} stroke={red} stroke-width="3" />
        </g>
      </g>
    </svg>
  );
}
