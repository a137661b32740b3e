import fc from "fast-check";
import { expect, test } from "vitest";
import {
  APRON,
  BARE,
  CLEAN,
  CUP,
  corpus,
  courseIn,
  FURNISHED,
  formatted,
  TEE,
} from "./fixtures.testing.ts";
import { examineCourse } from "./read.ts";
import { writeCourse } from "./write.ts";

test("a course with none of Carom's additions comes out in the plain format", () => {
  const untidy = `setting garden\n${CLEAN}`.replace(TEE, `${TEE} surface 1 felt`);
  expect(formatted(untidy.replaceAll("  ", "\n").replaceAll("0.", ",").replace("par", "PAR"))).toBe(
    CLEAN,
  );
});

test("a bare hole gains the lines that other programs expect", () => {
  expect(formatted(BARE)).toBe(`course "Untitled course" 1\n\nbegin_hole\n${BARE}\nend_hole\n`);
});

test("comments and unknown commands stay with their commands", () => {
  const noted = `My title\n# by hand\n${CLEAN}\n# the end\n`
    .replace(APRON, `# first\n${APRON} # flat`)
    .replace("end_hole", "portal 1 2 3\nend_hole");
  expect(formatted(noted)).toBe(noted);
  const moved = formatted(CLEAN.replace(CUP, "").replace("par 2", `# goal\n${CUP} # here\npar 2`));
  expect(moved).toContain(`${TEE}\n# goal\n${CUP} # here\n`);
});

test("a command that cannot be read is kept as it was typed", () => {
  expect(formatted(CLEAN.replace(TEE, "tee 1  here"))).toContain("\ntee 1  here\n");
});

test("what stands outside any hole is kept as a comment, once", () => {
  const strays = `${CLEAN}${"# why\npar 5\nend_hole\n".repeat(3)}# spare\nbegin_hole`;
  expect(formatted(strays)).toBe(`${CLEAN}\n${"# why\n# par 5\n".repeat(3)}# spare\n`);
});

test("a doubled begin_hole loses no comment", () => {
  const doubled = CLEAN.replace("begin_hole", "# one\nbegin_hole # two\nbegin_hole # three");
  expect(formatted(doubled)).toBe(doubled.replace("begin_hole # two", "# two"));
});

test("any name is read back, and cannot become a command", () => {
  const { draft } = examineCourse(CLEAN);
  const words = fc.array(fc.constantFrom('"', "”", " ", "\n", "#", "par 9", "3", "a", "'", "//"));
  fc.assert(
    fc.property(words, (parts) => {
      const name = `A${parts.join("")}`;
      const course = courseIn(writeCourse({ name, holes: [{ ...draft.holes[0], name }] }));
      const unquoted = (text) => text.replace(/["”']/g, "").replace(/\s+/g, " ").trim();
      expect([course.name, course.holes[0].name].map(unquoted)).toEqual([name, name].map(unquoted));
      expect(course.holes[0].par).toBe(2);
    }),
  );
});

test("formatting changes no course, and a second time changes nothing", () => {
  const published = corpus().filter(({ result }) => result !== "error");
  for (const source of [FURNISHED, ...published.map(({ bytes }) => bytes)]) {
    const tidy = formatted(source);
    expect(courseIn(tidy)).toEqual(courseIn(source));
    expect(formatted(tidy)).toBe(tidy);
  }
});
