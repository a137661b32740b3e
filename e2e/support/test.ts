import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { launch } from "../../src/server/server.testing.ts";
import { Player } from "./player.ts";

export { expect };

export const test = base.extend<{ server: { url: string }; player: Player }>({
  /** Each test has a server with empty tables. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const data = mkdtempSync(join(tmpdir(), "carom-"));
    const server = await launch("--data", data);
    await use(server);
    await server.stop();
    rmSync(data, { recursive: true });
  },
  /** The test fails if the page throws, breaks its content security policy, or has a bad shader. */
  player: async ({ page, server }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on(
      "console",
      (message) =>
        /Content Security Policy|Shader Error/.test(message.text()) && faults.push(message.text()),
    );
    await use(await Player.at(page, server.url));
    expect(faults).toEqual([]);
  },
});
