import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { build } from "vite";
import { findCommand } from "../scripts/browser.js";
import { expect, test } from "./support/test.ts";

const FOLDER = "fixtures/replays";
const replays = readdirSync(FOLDER).map((file) =>
  JSON.parse(readFileSync(join(FOLDER, file), "utf8")),
);

/** The recorded hashes, and the course that Node generates. */
function recorded() {
  const command = ["dist/node/cli.js", "course", "generate", "--seed", "7", "--holes", "3"];
  return [
    ...replays.map(({ hash }) => hash),
    execFileSync(process.execPath, command, { encoding: "utf8" }),
  ];
}

/** One script that plays every recorded replay again, and comes to a promise of their hashes. */
async function script() {
  const lib = { entry: "e2e/support/hashes.ts", name: "engine", formats: ["iife"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib },
  });
  return `${output[0].code}; engine.hashes(${JSON.stringify(replays)})`;
}

/** CI must have every engine. Elsewhere a missing one is skipped, with the reason. */
function need(...commands) {
  const found = findCommand(...commands);
  test.skip(!found && !process.env.CI, `${commands[0]} is not installed`);
  expect(found, commands[0]).toBeDefined();
  return found;
}

async function withFirefox(use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: need("firefox-esr", "firefox"),
    timeout: 120_000,
  });
  try {
    await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

test("recorded replays and a generated course come out the same in Chromium", async ({ page }) => {
  expect(await page.evaluate(await script())).toEqual(recorded());
});

test("recorded replays and a generated course come out the same in Firefox", () =>
  withFirefox(async (page) => expect(await page.evaluate(await script())).toEqual(recorded())));

test("recorded replays and a generated course come out the same in JavaScriptCore", async () => {
  const jsc = need("jsc");
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  // The bare engine lacks the one browser API that the rules' hash uses.
  const encoder =
    "class TextEncoder { encode(text) { return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0)); } }";
  writeFileSync(
    join(outputDir, "run.js"),
    `${encoder}; ${await script()}.then(JSON.stringify).then(print, print);`,
  );
  expect(execFileSync(jsc, [join(outputDir, "run.js")], { encoding: "utf8" }).trim()).toBe(
    JSON.stringify(recorded()),
  );
});

test("each game starts and plays in Firefox, which has no WebGL2 here", ({ server }) =>
  withFirefox(async (page) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const keys = {
      bombs: "Enter",
      crossing: "ArrowLeft",
      kart: "ArrowUp",
      chase: "Enter",
      minigolf: "Enter",
    };
    for (const [game, key] of Object.entries(keys)) {
      await page.goto("about:blank");
      await page.goto(`${server.url}#/${game}`);
      await page.waitForSelector(".field canvas", { timeout: 60_000 });
      await expect(async () => {
        await page.keyboard.press(key);
        expect(await page.evaluate("carom.session.run.commands().length"), game).toBeGreaterThan(0);
      }).toPass({ timeout: 60_000 });
      const painted = `[...document.querySelectorAll(".field canvas")].some((canvas) =>
        canvas.getContext("2d")?.getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data[3] ?? true)`;
      await page.waitForFunction(painted, { timeout: 60_000 });
    }
    expect(faults).toEqual([]);
  }));
