// Script time, frame rate and draw calls while the novice plays: npm run bench frames [GAME]
import { at } from "../src/core/data.ts";
import { gameIds } from "../src/games/index.ts";
import { withArcade } from "./support/browser.ts";

/** Long enough for the 3D quality to find its level. */
const SETTLING_MILLISECONDS = 8000;
const MEASURING_MILLISECONDS = 10_000;

/** Times each frame's callback, up to the end of the rendering that it sets off in Preact. */
const STOPWATCH = `{
  window.scriptTimes = [];
  window.mostDrawCalls = 0;
  const request = requestAnimationFrame;
  let last;
  window.requestAnimationFrame = (callback) => request((now) => {
    const began = performance.now();
    if (now !== last) scriptTimes.push(0);
    last = now;
    callback(now);
    queueMicrotask(() => { scriptTimes[scriptTimes.length - 1] += performance.now() - began; });
    mostDrawCalls = Math.max(mostDrawCalls, document.querySelector("[data-draw-calls]")?.dataset.drawCalls ?? 0);
  });
}`;

console.log(
  `At 1366×768.\n\n${["game".padEnd(10), "median ms", "99th ms", "frames/s", "draw calls"].map((name) => name.padStart(10)).join(" ")}`,
);
await withArcade(async (visit) => {
  for (const id of process.argv[2] ? [process.argv[2]] : gameIds) {
    await visit(async (page, url) => {
      await page.addInitScript(STOPWATCH);
      await page.goto(`${url}#/${id}?bot=novice&seed=1`);
      await page.waitForTimeout(SETTLING_MILLISECONDS);
      await page.keyboard.press("r");
      await page.waitForTimeout(1500);
      await page.evaluate("scriptTimes.length = 0");
      const began = performance.now();
      await page
        .waitForFunction("carom.session.ended", null, {
          timeout: MEASURING_MILLISECONDS,
          polling: 250,
        })
        .catch(() => {});
      const [times, drawCalls]: [number[], number] = await page.evaluate(
        "[scriptTimes, mostDrawCalls]",
      );
      const rate = (1000 * times.length) / (performance.now() - began);
      times.sort((a, b) => a - b);
      const percentile = (share: number): string =>
        at(times, Math.floor(share * times.length)).toFixed(1);
      console.log(
        [id.padEnd(10), percentile(0.5), percentile(0.99), rate.toFixed(0), String(drawCalls || "")]
          .map((cell) => cell.padStart(10))
          .join(" "),
      );
    });
  }
});
