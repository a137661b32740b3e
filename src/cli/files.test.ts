import {
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./carom.testing.ts";
import { writeOutput } from "./files.ts";

test("a write that fails half way leaves the old file, and nothing beside it", async () => {
  const folder = scratchFolder();
  const file = join(folder, "backup.json");
  writeFileSync(file, "precious");
  async function* failing() {
    yield "half";
    throw new Error("cut off");
  }
  await expect(writeOutput(file, failing())).rejects.toThrow("cut off");
  expect([readdirSync(folder), readFileSync(file, "utf8")]).toEqual([["backup.json"], "precious"]);
});

test("a link stays a link, and its file keeps its permissions", async () => {
  const folder = scratchFolder();
  const [file, link] = [join(folder, "file"), join(folder, "link")];
  writeFileSync(file, "old", { mode: 0o600 });
  symlinkSync(file, link);
  await writeOutput(link, "new");
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect([readFileSync(file, "utf8"), statSync(file).mode & 0o777]).toEqual(["new", 0o600]);
});

test("what is not a file is never replaced by one", async () => {
  await expect(writeOutput(scratchFolder(), "text")).rejects.toThrow(/^Cannot write .*directory/);
});
