import { expect, test } from "vitest";
import { distanceToSegment } from "./geometry.ts";

const [a, b] = [
  { x: 1, y: 2 },
  { x: 9, y: 8 },
];

test.each([
  ["beside its middle", { x: 2, y: 9 }, b, 5],
  ["before its start", { x: -2, y: -2 }, b, 5],
  ["beyond its end", { x: 21, y: 13 }, b, 13],
  ["from one of no length", { x: 4, y: 6 }, a, 5],
])("the distance to a segment, %s", (_, point, end, expected) => {
  expect(distanceToSegment(point, a, end)).toBeCloseTo(expected, 12);
});
