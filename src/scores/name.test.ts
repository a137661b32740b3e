import { expect, test } from "vitest";
import { checkName } from "./name.ts";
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
