import type { Point } from "../core/geometry.ts";
import type { Surface } from "./view.ts";

export type Pen = CanvasRenderingContext2D;

/** A 2D canvas over the whole field. */
export interface Layer {
  readonly canvas: HTMLCanvasElement;
  /** Wipes it, and returns a pen that draws in the field's units, one canvas pixel to a device's. */
  begin(): Pen;
}

/** Each new layer lies over the ones before. */
export function addLayer(surface: Surface): Layer {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  surface.element.append(canvas);
  surface.closed.addEventListener("abort", () => canvas.remove());
  return {
    canvas,
    begin() {
      const { width, height, scale } = surface.size;
      const across = Math.max(1, Math.round(width * scale * devicePixelRatio));
      const down = Math.max(1, Math.round(height * scale * devicePixelRatio));
      if (canvas.width !== across || canvas.height !== down)
        Object.assign(canvas, { width: across, height: down });
      pen.setTransform(across / width, 0, 0, down / height, 0, 0);
      pen.clearRect(0, 0, width, height);
      pen.lineCap = "round";
      pen.lineJoin = "round";
      return pen;
    },
  };
}

export function fillDisc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
  pen.fill();
}

/** A box with round corners, by its top left corner. */
export function fillBox(
  pen: Pen,
  [x, y, width, height]: readonly [number, number, number, number],
  radius: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(0, radius));
  pen.fill();
}

/** An arrow between two points, with a head in proportion to the line's width. */
export function drawArrow(pen: Pen, from: Point, to: Point, width: number, colour: string): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const head = Math.min(length, 3.2 * width);
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(dy, dx));
  pen.fillStyle = colour;
  pen.fillRect(0, -width / 2, length - head * 0.9, width);
  pen.beginPath();
  pen.moveTo(length, 0);
  pen.lineTo(length - head, head * 0.55);
  pen.lineTo(length - head, -head * 0.55);
  pen.fill();
  pen.restore();
}

/** A layer for what never moves. Call the result on every frame: it paints only when it must. */
export function addBackdrop(surface: Surface, paint: (pen: Pen) => void): () => void {
  const layer = addLayer(surface);
  let painted = "";
  return () => {
    const { width, height, scale } = surface.size;
    const wanted = [width, height, scale, devicePixelRatio, document.fonts.status].join();
    if (wanted !== painted) paint(layer.begin());
    painted = wanted;
  };
}
