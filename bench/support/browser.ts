import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/browser.js";
import { launch } from "../../src/server/server.testing.ts";

type Visit = <T>(
  use: (page: Page, url: string) => Promise<T>,
  options?: BrowserContextOptions,
) => Promise<T>;

/** Serves the built app on loopback. Each `visit` is a first one, in a fresh Chromium profile. */
export async function withArcade(work: (visit: Visit) => Promise<void>): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), "carom-"));
  const server = await launch("--data", data);
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    await work(async (use, options) => {
      const page = await browser.newPage({
        viewport: { width: 1366, height: 768 },
        serviceWorkers: "block",
        ...options,
      });
      return use(page, server.url).finally(() => page.close());
    });
  } finally {
    await browser.close();
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
