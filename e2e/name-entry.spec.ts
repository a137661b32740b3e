import { loadGame, Run, recordReplay } from "../dist/node/index.js";
import { endBombs, namesOnServer, namesShown, post, saveAs } from "./support/scores.ts";
import { expect, test } from "./support/test.ts";

test("a name is typed with the keyboard alone, and the game ignores its letters", async ({
  player,
  page,
  server,
}) => {
  await player.play("bombs");
  await endBombs(player);
  await expect(player.button("Play again")).toBeFocused();
  await page.keyboard.type("marq <b>pri</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator(".board [aria-current]")).toContainText("marq <b>pri</b>");
  expect(await namesOnServer(server.url)).toEqual(["marq <b>pri</b>"]);
  await page.keyboard.press("Enter");
  await expect(player.button("Play again")).toBeFocused();

  await test.step("next time the name is ready, and one press both saves and plays again", async () => {
    await page.keyboard.press("Enter");
    await player.arrived();
    await endBombs(player, 60);
    await expect(page.getByRole("textbox")).toHaveValue("marq <b>pri</b>");
    await page.keyboard.press("r");
    await expect(page.locator("dialog")).toHaveCount(0);
    await expect.poll(() => namesOnServer(server.url)).toHaveLength(2);
  });
});

test("a name is spelt with a pad alone", async ({ player, page, server }) => {
  await player.play("bombs");
  await player.pressPad("back");
  await player.results();
  await page.locator(".signing").waitFor();
  await player.pressPad("up", "up", "a");
  await page.locator(".speller").waitFor();
  await player.pressPad("right", "a", "left", "a", "b", "down");
  await expect(player.button("Save")).toBeFocused();
  await player.pressPad("a");
  await expect(namesShown(page)).toHaveText(["Ba"]);
  expect(await namesOnServer(server.url)).toEqual(["Ba"]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a name is given by touch alone, and a blank one is asked for again", async ({
    player,
    page,
  }) => {
    await player.play("bombs");
    await player.button("Pause").tap();
    await player.button("End game").tap();
    await player.button("Save").tap();
    await expect(page.getByRole("alert")).toHaveText("Put your name in first.");
    await page.keyboard.insertText("山田 👩‍👩‍👧");
    await player.button("Save").tap();
    await expect(namesShown(page)).toHaveText(["山田 👩‍👩‍👧"]);
  });
});

test("a skipped score stays off the tables, and is still a personal best", async ({
  player,
  page,
  server,
}) => {
  await player.play("bombs");
  await endBombs(player);
  await page.getByRole("textbox").fill("Shy");
  await player.button("Skip").click();
  await player.button("Watch").waitFor();
  await player.visit("#/scores");
  await expect(page.getByText("No score yet")).toBeVisible();
  await player.button("My bests").click();
  await player.button("Watch You").click();
  await player.arrived();
  expect(await namesOnServer(server.url)).toEqual([]);
});

test("an assisted run is told why it does not rank", async ({ player, page }) => {
  await player.play("bombs");
  await page.keyboard.press("n");
  await endBombs(player);
  await expect(page.locator(".keep")).toContainText("does not rank: the player had help");
  await expect(page.locator(".signing")).toHaveCount(0);
});

test("a score outside the ten is not asked for a name, but may sign its challenge", async ({
  player,
  page,
  server,
}) => {
  for (let ticks = 0; ticks < 10; ticks++) {
    const run = new Run(await loadGame("bombs"), { seed: 7 });
    while (run.tick < ticks) run.step();
    run.step([{ type: "quit" }]);
    await post(server.url, `Quicker ${ticks}`, recordReplay(run));
  }
  await player.play("bombs?seed=7");
  await endBombs(player);
  await expect(page.locator(".signing")).toHaveCount(0);
  await player.button("Sign the challenge").click();
  await saveAs(player, "Eleventh");
  await expect(page.locator(".board [aria-current] .medal")).toHaveText("11");
  await player.button("Overall").click();
  await expect(namesShown(page)).toHaveCount(10);
});
