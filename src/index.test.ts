import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

// Whatever is listed here is kept in every later release. Add to it on purpose, and remove nothing.
test.each([
  [
    "src/index.ts",
    "Checkpoint Environment Game GameId InputError Parts Replay Run Space Step TICKS_PER_SECOND gameIds loadGame playOut readReplay recordReplay verifyReplay",
  ],
  [
    "src/games/minigolf/library.ts",
    "Course Diagnostic Hole Lie Outcome Shot readCourse simulateShot",
  ],
])("%s exports exactly these names", (file, names) => {
  const lists = [...readFileSync(file, "utf8").matchAll(/^export (?:type )?\{([^}]*)\}/gm)];
  const exported = lists.flatMap(([, list]) => list.replaceAll("type ", "").match(/\w+/g));
  expect(exported.sort().join(" ")).toBe(names);
});

test.each([
  [
    "run",
    "Run",
    "commands finished game hash players quit restore rules score setup snapshot standings state step tick",
  ],
  [
    "environment",
    "Environment",
    "actionSpace id observationSpace of replay reset restore run snapshot step",
  ],
])("the class in %s.d.ts declares exactly these members", (file, name, members) => {
  const [, body] = readFileSync(`dist/types/core/${file}.d.ts`, "utf8").split(`class ${name}<`);
  const declared = body.match(/(?<=^ {4}(?:readonly |get |static )?)(?!constructor)\w+(?=[(:<])/gm);
  expect(declared.sort().join(" ")).toBe(members);
});

const examples = [...readFileSync("docs/bots.md", "utf8").matchAll(/```js\n(import .*?)```/gs)].map(
  ([, code]) => code,
);

test.each(examples.map((code, index) => [index + 1, code]))(
  "example %i of the bot guide prints what it says",
  (_, code) => {
    const promised = [...code.matchAll(/^console\.log.* \/\/ (.*)$/gm)].map(
      ([, line]) => `${line}\n`,
    );
    const env = { ...process.env, FORCE_COLOR: "0" };
    expect(
      execFileSync(process.execPath, ["--input-type=module"], {
        input: code,
        encoding: "utf8",
        env,
      }),
    ).toBe(promised.join(""));
  },
);
