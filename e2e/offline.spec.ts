import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Player } from "./support/player.ts";
import { startStaticHost } from "./support/static-host.ts";
import { expect, test } from "./support/test.ts";

test.use({ serviceWorkers: "allow", viewport: { width: 640, height: 400 } });

async function installedFrom(page, url) {
  const player = await Player.at(page, url);
  await player.visit("#/");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  return player;
}

test("after one visit to a sub-path of a static host, every game plays with no network", async ({
  page,
}) => {
  const host = await startStaticHost();
  const player = await installedFrom(page, host.url);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data)]).toMatchObject([[], { name: "Carom", display: "standalone" }]);
  host.stop();

  for (const game of ["bombs", "crossing", "minigolf", "kart", "chase"]) {
    await player.play(`${game}?bot=novice`);
    await expect(async () => {
      await player.ticks(60);
      expect(await player.see(({ run }) => run.tick)).toBeGreaterThan(30);
    }).toPass({ intervals: [0] });
  }
});

test("a new version is offered between games, and the old one stays whole until then", async ({
  page,
}, { outputDir }) => {
  cpSync("dist/web", outputDir, { recursive: true });
  const host = await startStaticHost(outputDir);
  const player = await installedFrom(page, host.url);
  const edit = (name, from, to) =>
    writeFileSync(
      join(outputDir, name),
      readFileSync(join(outputDir, name), "utf8").replace(from, to),
    );
  edit("index.html", "<title>Carom", "<title>Newer");
  edit("sw.js", /(index\.html.,\s*.?revision.?:\s*.)/, "$1newer");

  await player.play("bombs");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe("installed");
  await player.ticks(10);
  expect([await page.title(), await player.see(({ run }) => run.tick)]).toEqual(["Carom", 10]);

  await player.button("All games").click();
  await player.button("Update Carom").click();
  await expect(page).toHaveTitle("Newer");
  host.stop();
});
