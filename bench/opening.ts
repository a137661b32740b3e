// A first visit to each game, on a slow network and a slow processor: npm run bench opening
import { gzipSync } from "node:zlib";
import { gameIds } from "../src/games/index.ts";
import { withArcade } from "./support/browser.ts";

/** Chromium's "Slow 4G" preset, in milliseconds and bytes a second. */
const SLOW_4G = {
  offline: false,
  latency: 562.5,
  downloadThroughput: 180_000,
  uploadThroughput: 84_375,
};

console.log(
  "From asking for #/GAME to its first frame: Slow 4G, and the processor slowed 4 times.\n",
);
await withArcade(async (visit) => {
  for (const id of gameIds) {
    await visit(async (page, url) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.emulateNetworkConditions", SLOW_4G);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const scripts: Promise<Buffer>[] = [];
      page.on(
        "response",
        (response) => response.url().endsWith(".js") && scripts.push(response.body()),
      );
      await page.goto(`${url}#/${id}`, { waitUntil: "commit" });
      await page.waitForSelector(".field canvas[width]", { state: "attached", timeout: 120_000 });
      const milliseconds: number = await page.evaluate(
        "new Promise(requestAnimationFrame).then(() => performance.now())",
      );
      const bytes = (await Promise.all(scripts)).reduce(
        (sum, body) => sum + gzipSync(body).length,
        0,
      );
      console.log(
        `${id.padEnd(10)}${(milliseconds / 1000).toFixed(1).padStart(5)} s${(bytes / 1000).toFixed(0).padStart(6)} kB of gzipped script`,
      );
    });
  }
});
