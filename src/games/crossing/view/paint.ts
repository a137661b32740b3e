import { at } from "../../../core/data.ts";
import { fillBox, type Pen } from "../../../stage/canvas.ts";
import { blend, faded, font, palette } from "../../../stage/palette.ts";
import type { Placing, Shape } from "../rules/shape.ts";

export const SHADOW = faded(palette.ink, 0.22);
export const SKIN = "#f6c9a0";
export const GLASS = blend(palette.sky, palette.white, 0.45);
/** The palette's red is too dark against tarmac. */
export const SCARLET = "#ee5340";

export function darker(colour: string, share = 0.16): string {
  return blend(colour, palette.ink, share);
}

export function lighter(colour: string, share = 0.35): string {
  return blend(colour, palette.white, share);
}

export function oneOf<T>(items: readonly T[], share: number): T {
  return at(items, Math.floor(share * items.length));
}

/** Draws in a figure's own coordinates, in which y runs up from the ground. */
export function drawPlaced(pen: Pen, { x, y, scaleX, scaleY }: Placing, draw: () => void): void {
  pen.save();
  pen.translate(x, -y);
  pen.scale(scaleX, -scaleY);
  draw();
  pen.restore();
}

export function fillShape(pen: Pen, shape: Shape, colour = shape.part): void {
  const { x, y, width, height, radius } = shape;
  fillBox(pen, [x - width / 2, y - height / 2, width, height], radius, colour);
}

export function fillOval(
  pen: Pen,
  [x, y, halfWidth, halfHeight]: readonly [number, number, number, number],
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, halfWidth, halfHeight, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** A line through the points x₀, y₀, x₁, y₁… */
export function strokeLine(
  pen: Pen,
  points: readonly number[],
  width: number,
  colour: string,
): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  for (let index = 0; index < points.length; index += 2) {
    pen.lineTo(at(points, index), at(points, index + 1));
  }
  pen.stroke();
}

export function fillStar(
  pen: Pen,
  [x, y, radius]: readonly [number, number, number],
  points: number,
  colour: string,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const reach = corner % 2 === 0 ? radius : radius * 0.52;
    const angle = (corner * Math.PI) / points;
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.fill();
}

/** Centred text. It is set large and scaled down, since browsers refuse to set tiny type. */
export function fillWords(
  pen: Pen,
  words: string,
  [x, y, size]: readonly [number, number, number],
  colour: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 40, size / 40);
  pen.font = font(40, 700);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = colour;
  pen.fillText(words, 0, 2);
  pen.restore();
}
