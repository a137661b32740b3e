import { expect, test } from "vitest";
import { brief, inert } from "./untrusted.ts";

test("inert text can neither command a terminal nor turn its line round", () => {
  expect(inert("a\x1b[2J\u202eb مريم")).toBe("a\ufffd[2Jb مريم");
});

test("text for a message is cut short, and leaves no half of a character", () => {
  expect(brief(`x${"🎯".repeat(50)}`)).toBe(`x${"🎯".repeat(39)}\ufffd…`);
});
