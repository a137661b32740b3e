import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLEAN, TEE } from "../../games/minigolf/rules/file/fixtures.testing.ts";
import { carom } from "../carom.testing.ts";
import { saved } from "./saved.testing.ts";

test("check gives a verdict on every file, and fails if any cannot be played", async () => {
  const [good, bad] = [saved(CLEAN), saved(CLEAN.replace("0 0 2 0", "0 0 2"))];
  const { status, lines } = await carom("course", "check", "--json", bad, `${good}.gone`, good);
  const holes = [{ name: "Granny's Step", par: 2, tiles: 3 }];
  expect(status).toBe(1);
  expect(lines()).toMatchObject([
    { file: bad, ok: false, holes, diagnostics: [{ severity: "error", line: 6, column: 1 }] },
    { ok: false, holes: [], diagnostics: [{ message: expect.stringContaining("Cannot read") }] },
    { file: good, ok: true, name: "Café Links", holes, diagnostics: [] },
  ]);
});

test("check passes a file with warnings, and says where they are", async () => {
  const file = saved(CLEAN.replace("2.75", "2.75f"));
  const { status, stdout } = await carom("course", "check", file);
  expect(status).toBe(0);
  expect(stdout).toContain(`${file}:9:13: warning: Hole 1`);
});

test("format prints the canonical text, and leaves a file with errors alone", async () => {
  const untidy = saved(CLEAN.replaceAll("\n", "\r\n\t"));
  expect(await carom("course", "format", untidy)).toMatchObject({ status: 0, stdout: CLEAN });
  const broken = saved(CLEAN.replace(TEE, ""));
  const { status, stderr } = await carom("course", "format", broken, "--out", broken);
  expect([status, readFileSync(broken, "utf8")]).toEqual([1, CLEAN.replace(TEE, "")]);
  expect(stderr).toContain("no tee");
});

test("draw prints SVG, and refuses a hole that is not there", async () => {
  const file = saved(CLEAN);
  expect((await carom("course", "draw", file)).stdout).toMatch(/^<svg.*Granny's Step.*<\/svg>\n$/s);
  expect((await carom("course", "draw", file, "--hole", "2")).status).toBe(1);
});
