import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const CAROM = "dist/node/cli.js";

/** Runs the built command, as a user would. `lines()` parses what `--json` printed. */
export function carom(...args: string[]) {
  return new Promise<{ status: number; stdout: string; stderr: string; lines }>((resolve) => {
    const options = { maxBuffer: 1 << 28 };
    execFile(process.execPath, [CAROM, ...args], options, (error, stdout, stderr) => {
      const lines = () =>
        stdout
          .trimEnd()
          .split("\n")
          .map((line) => JSON.parse(line));
      resolve({ status: error ? Number(error.code ?? -1) : 0, stdout, stderr, lines });
    });
  });
}

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "carom-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
