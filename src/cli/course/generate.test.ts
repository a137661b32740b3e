import { expect, test } from "vitest";
import { generateCourse } from "../../games/minigolf/rules/generator/generate.ts";
import { carom } from "../carom.testing.ts";

test("generate prints the course that its flags ask for", async () => {
  const printed = await carom(..."course generate --seed 0 --holes 1 --difficulty easy".split(" "));
  const stdout = generateCourse({ seed: 0, holes: 1, difficulty: "easy" });
  expect(printed).toMatchObject({ status: 0, stdout });
});

test.each([
  ["--holes 3", "--seed"],
  ["--seed 1 --holes 19", "from 1 to 18"],
  ["--seed 1 --difficulty fiendish", "easy, medium, hard"],
])("generate %s is wrong usage", async (flags, advice) => {
  const { status, stdout, stderr } = await carom("course", "generate", ...flags.split(" "));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(advice);
});
