/** A fixed, random-looking number from 0 up to 1 for each place: scenery never needs storing. */
export function scatter(a: number, b: number): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 0.5) * 43758.5453;
  return wave - Math.floor(wave);
}
