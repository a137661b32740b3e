import { expect, test } from "vitest";
import { brief, inert } from "./untrusted.ts";

test("inert text can neither command a terminal nor turn its line round", () => {
  expect(inert("a\x1b[2J\u202eb مريم")).toBe("a\ufffd[2Jb مريم");
});

test("text for a message is cut short, and leaves no half of a character", () => {
  expect(brief(`x${"🎯".repeat(50)}`)).toBe(`x${"🎯".repeat(39)}\ufffd…`);
});

test("every mark of writing direction shows in a message", () => {
  for (const mark of "\u061c\u200e\u200f\u202a\u202e\u2066\u2069") {
    expect(brief(`a${mark}b`)).toBe("a\ufffdb");
  }
});
