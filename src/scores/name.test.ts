import { expect, test } from "vitest";
import { checkName, inert } from "./name.ts";
import { ODD_NAMES } from "./runs.testing.ts";

test.each(ODD_NAMES)("%s is kept as typed", (name) => {
  expect(checkName(`  ${name}\n`)).toBe(name);
});

test.each([
  ["", "visible"],
  [" \u200b\u3164 ", "visible"],
  ["a\0b", "control"],
  ["\x1b[2J", "control"],
  ["a\x9bb", "control"],
  ["two\nlines", "control"],
  ["half \ud83d", "control"],
  ["x".repeat(41), "at most 40"],
])("%j is refused", (name, cause) => {
  expect(() => checkName(name)).toThrow(cause);
});

test("inert text can neither command a terminal nor turn its line round", () => {
  expect(inert("a\x1b[2J\u202eb مريم")).toBe("a\ufffd[2Jb مريم");
});
