import type { VNode } from "preact";
import type { Point } from "../../../core/geometry.ts";
import { AHEAD, type Shape } from "./shape.ts";
import "./motions.css";

interface Props extends Point {
  shapes: readonly Shape[];
  scale: number;
  gaze?: Point;
  /** The name of a way to move, from motions.css. */
  motion?: string;
}

/** Shapes in an `<svg>`. */
export function Drawing({ shapes, x, y, scale, gaze = AHEAD, motion }: Props): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`} stroke-linecap="round">
      <g class={motion && `chase-${motion}`} stroke-linejoin="round">
        {shapes.map(({ d, colour, line, slide = 0 }) => (
          <path
            key={d + line}
            d={d}
            fill={line ? "none" : colour}
            stroke={line ? colour : undefined}
            stroke-width={line}
            transform={`translate(${slide * gaze.x} ${slide * gaze.y})`}
          />
        ))}
      </g>
    </g>
  );
}
