import { at } from "../core/data.ts";
import { fillBox, type Pen } from "./canvas.ts";
import { faded, font } from "./palette.ts";

export type Box = readonly [x: number, y: number, width: number, height: number];

/** The same, by its centre. */
export function fillAbout(
  pen: Pen,
  [x, y, width, height]: Box,
  radius: number,
  colour: string,
): void {
  fillBox(pen, [x - width / 2, y - height / 2, width, height], radius, colour);
}

/** Fills a box with a colour that fades to nothing along a line. */
export function fillFade(pen: Pen, box: Box, line: Box, colour: string, opacity: number): void {
  const fade = pen.createLinearGradient(...line);
  fade.addColorStop(0, faded(colour, opacity));
  fade.addColorStop(0.4, faded(colour, opacity * 0.36));
  fade.addColorStop(1, faded(colour, 0));
  pen.fillStyle = fade;
  pen.fillRect(...box);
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

/** Browsers refuse to set tiny type, so words are set at this size and then scaled. */
const TYPE_SIZE = 40;

/** Bold, centred text of any size. A `halo` round it keeps it clear of whatever is behind. */
export function fillWords(
  pen: Pen,
  words: string,
  [x, y, size]: readonly [number, number, number],
  colour: string,
  halo?: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / TYPE_SIZE, size / TYPE_SIZE);
  pen.font = font(TYPE_SIZE, 700);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  if (halo) {
    pen.lineWidth = 9;
    pen.strokeStyle = halo;
    pen.strokeText(words, 0, 2);
  }
  pen.fillStyle = colour;
  pen.fillText(words, 0, 2);
  pen.restore();
}
