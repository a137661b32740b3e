import { expect, test } from "vitest";
import { APRON, CLEAN, courseIn, FURNISHED, holeIn, RAMP } from "./fixtures.testing.ts";
import { courseId, holeId } from "./identity.ts";

const idAfter = (from, to) => holeId(holeIn(FURNISHED.replace(from, to)));
const id = holeId(holeIn(FURNISHED));

test("ids never change, since records are kept under them", () => {
  expect([id, courseId(courseIn(CLEAN))]).toMatchInlineSnapshot(`
    [
      "e9864c5c38b6e13c2948602d",
      "3ddd0d30df67ca6debe9b37b",
    ]
  `);
});

test.each([
  ["its name", "Granny", "Grandpa"],
  ["its setting", "winter", "seaside"],
  ["an object's colour", "  1 0.5 0", "  0 0 1"],
  ["the order of its tiles", `${APRON}\n${RAMP}`, `${RAMP}\n${APRON}`],
  ["a tile's first corner", APRON, "tile 1 4  1 0 3  1 0 2  0 0 2  0 0 3  0 2 0 0"],
])("a hole's id does not go by %s", (_, from, to) => {
  expect(idAfter(from, to)).toBe(id);
});

test.each([
  ["par", "par 2", "par 3"],
  ["a corner", "0 0 3 ", "0 0 3.1 "],
  ["the tee", "2.75", "2.7"],
  ["a surface", "ice", "sand"],
  ["a bumper", "0.6 0.05", "0.6 0.06"],
  ["a windmill", "3 -1", "3 1"],
  ["an obstacle", "rotate 90", "rotate 80"],
])("a hole's id goes by %s", (_, from, to) => {
  expect(idAfter(from, to)).not.toBe(id);
});
