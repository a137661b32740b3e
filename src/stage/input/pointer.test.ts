import { expect, test } from "vitest";
import { heldAfter } from "./pointer.ts";

const at = (x, type, more = {}) => ({ type, id: 1, touch: false, x, y: 0, ...more });
const down = at(1, "down", { button: "left" });

test.each([
  ["a move with no button down", [at(2, "move")], undefined],
  ["a drag, even out of the field", [down, at(2, "move"), at(3, "leave")], 2],
  ["a release", [down, at(2, "up", { button: "left" })], undefined],
  ["a cancellation", [down, at(2, "cancel")], undefined],
  ["another button's release", [down, at(2, "up", { button: "right" })], 1],
  ["a second finger", [down, { ...down, id: 2, x: 5 }, at(2, "up", { button: "left" })], 5],
])("what is held after %s", (_, pointers, x) => {
  expect(pointers.reduce(heldAfter, undefined)?.x).toBe(x);
});
