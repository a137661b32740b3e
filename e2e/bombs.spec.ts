import { expect, test } from "./support/test.ts";

/** The square and its rim, as shares of the field with its side view to the right. */
const spotOf = (player, { x, y }) => player.spot((x + 30) / 1310, (y + 30) / 1060);
const figure = (page, label) => page.locator(".figures > div", { hasText: label }).locator("dd");

/** The canvas's colour at a place in the square. */
function colourAt(page, { x, y }) {
  return page
    .locator(".field canvas")
    .last()
    .evaluate(
      (canvas, [x, y]) => {
        const scale = canvas.width / 1310;
        const [r, g, b] = canvas
          .getContext("2d")
          .getImageData((x + 30) * scale, (y + 30) * scale, 1, 1).data;
        return `#${[r, g, b].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
      },
      [x, y],
    );
}

/** Clicks ahead of one purple thing after another until the game ends. */
async function clearTheShaft(player) {
  while (!(await player.see((session) => session.ended))) {
    const { things } = await player.state();
    const lead = (place, speed, { level }) => {
      const ahead = Math.abs(place + speed * (level + 0.5) * 0.6 - 35);
      return 35 + Math.min(ahead, 1860 - ahead);
    };
    for (const thing of things
      .filter(({ level, hitAt }) => level >= 3 && hitAt === null)
      .slice(0, 2)) {
      await player.page.mouse.click(
        ...(await spotOf(player, {
          x: lead(thing.x, thing.vx, thing),
          y: lead(thing.y, thing.vy, thing),
        })),
      );
    }
    await player.ticks(195);
  }
}

for (const mode of ["classic", "waves&level=2", "easy"]) {
  test(`${mode} is played to its end with the mouse, and verifies in Node`, async ({
    player,
    page,
  }) => {
    await player.play(`bombs?mode=${mode}&seed=4`);
    await clearTheShaft(player);
    const results = await player.results();
    await expect(results).toContainText("All clear!");
    await expect(figure(page, "Evil things left")).toHaveText("0");
    await expect(results.locator(".score")).toHaveText(String((await player.state()).score));
    await player.expectVerifiesInNode();
  });
}

test("left drops, middle pauses, right steps, and q ends the game", async ({ player, page }) => {
  await player.play("bombs?seed=4");
  const spot = await spotOf(player, { x: 400, y: 600 });
  const seen = () => player.see(({ run, paused }) => [run.tick, paused, run.state.bombs.length]);
  await page.mouse.click(...spot);
  await player.ticks(60);
  const [bomb] = (await player.state()).bombs;
  expect(Math.hypot(bomb.x - 400, bomb.y - 600)).toBeLessThan(2.5);
  await expect(figure(page, "Time")).toHaveText("0:01");

  await page.mouse.click(...spot, { button: "middle" });
  await player.ticks(30);
  expect(await seen()).toEqual([60, true, 1]);
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();

  await page.mouse.click(...spot);
  expect(await seen()).toEqual([60, true, 1]);
  expect(await player.see(({ run }) => [...run.players[0].assists])).toEqual(["pause"]);
  await page.mouse.click(...spot, { button: "right" });
  expect(await seen()).toEqual([61, true, 2]);

  await page.mouse.click(...spot, { button: "middle" });
  await player.ticks(5);
  await page.mouse.click(...spot, { button: "right" });
  expect(await seen()).toEqual([67, true, 2]);
  await page.keyboard.press("n");
  await player.button("Step").click();
  expect(await seen()).toEqual([69, true, 2]);

  await page.keyboard.press("q");
  await expect(await player.results()).toContainText("Game ended");
  await player.expectVerifiesInNode();
});

test("a hit thing turns black, and a bomb takes its level's colour", async ({ player, page }) => {
  await player.play("bombs?seed=4");
  await expect(page.locator(".figures dd")).toHaveText(["0", "12", "8", "0:00"]);
  const [thing] = (await player.state()).things;
  const cheek = ({ x, y }) => ({ x: x - 27, y: y + 14 });
  expect(await colourAt(page, cheek(thing))).toBe("#fff08f");
  await page.mouse.click(...(await spotOf(player, { x: thing.x + 30, y: thing.y - 30 })));
  await page.mouse.move(0, 0);
  await player.ticks(45);
  const { things, bombs } = await player.state();
  expect(await colourAt(page, cheek(things[0]))).toBe("#171210");
  await expect(figure(page, "Good things left")).not.toHaveText("12");
  await player.ticks(75);
  expect(await colourAt(page, { x: bombs[0].x - 9, y: bombs[0].y - 8 })).toMatch(/^#a0[67]/);
});

test("keys steer a crosshair, and space drops a bomb there", async ({ player, page }) => {
  await player.play("bombs?seed=4");
  await page.keyboard.down("ArrowLeft");
  await player.ticks(20);
  await page.keyboard.up("ArrowLeft");
  await player.ticks(5);
  await page.keyboard.press("Space");
  await player.ticks(1);
  const [bomb] = (await player.state()).bombs;
  expect([bomb.x < 400, bomb.y]).toEqual([true, 500]);
});
