import assert from "node:assert/strict";
import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { open, PAGE_PATH, pageTest, sees, tallies } from "./browser";

/** Takes each of a person's turns until the game is over. */
async function playOut(page: Page, takeTurn: () => Promise<void>): Promise<void> {
  for (;;) {
    await page.locator("#table:is([data-state=person], [data-state=over])").waitFor();
    if ((await page.locator("#table").getAttribute("data-state")) === "over") return;
    const before = await page.locator("#last-move").innerText();
    await takeTurn();
    await page.locator("#last-move", { hasNotText: before }).waitFor();
  }
}

pageTest("the hints beat the computer at the Zeckendorf game", async (page) => {
  assert.ok(statSync(PAGE_PATH).size <= 3_000_000);
  await open(page);
  await sees(page, "#status", "Your move");
  await page.locator("#zeckendorf-setup [name=n]").fill("8");
  await page.getByRole("button", { name: "New game" }).click();
  await sees(page, "#game-name", "n = 8");
  await page.getByRole("switch", { name: "Hints" }).check();
  await playOut(page, () => page.locator(".move[data-value=wins]").first().click());
  await sees(page, "#status", "You win");
  await sees(page, "#review", "B could force a win, and no move changed that");
  assert.deepEqual(await tallies(page), ["", "", "", "", "×1"]);
});

pageTest("beads are picked, and a move is undone and redone", async (page) => {
  await open(page, "zeckendorf?n=9&players=person.person");
  for (const terms of [
    [1, 1],
    [1, 1],
    [2, 2],
  ]) {
    const before = await page.locator("#history button").count();
    for (const term of terms) await page.locator(`.rod[data-term="${term}"]`).click();
    await sees(page, "#last-move", `Move ${before + 1}:`);
  }
  assert.deepEqual(await tallies(page), ["×6", "", "×1", "", ""]);
  await page.getByRole("button", { name: "Undo" }).click();
  await sees(page, "#last-move", "Move 2:");
  assert.deepEqual(await tallies(page), ["×5", "×2", "", "", ""]);
  await page.getByRole("button", { name: "Redo" }).click();
  await sees(page, "#last-move", "Move 3: A plays 2+2 → 1+3");
});

pageTest(
  "nim is won on a phone by taking the smallest tray",
  async (page) => {
    await open(page, "nim?heaps=12");
    await sees(page, ".heap-title", "12 = 8 + 3 + 1");
    await playOut(page, () => page.locator(".tray:last-child .counter").first().tap());
    await sees(page, "#status", "You win");
    for (const link of ["zeckendorf?n=300&players=person.person", "census"]) {
      await open(page, link);
      await page.locator(".rod:visible, #finding img").first().waitFor();
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
);

pageTest("the keyboard is enough, and the review names the move that lost", async (page) => {
  await open(page, "nim?heaps=7");
  await sees(page, "#status", "Your move");
  const amount = page.locator(".amount input:focus");
  for (let presses = 0; (await amount.count()) === 0; presses++) {
    assert.ok(presses < 20);
    await page.keyboard.press("Tab");
  }
  await playOut(page, () => page.keyboard.press("Enter"));
  await sees(page, "#review", "Move 1, taking 1 by A, lost the game; taking 2 would have won.");

  await open(page, "zeckendorf?n=5&players=person.person");
  await sees(page, "#game-name", "n = 5");
  await playOut(page, () => page.keyboard.press("1"));
  await page.keyboard.press("u");
  await sees(page, "#status", "to move");
});

pageTest("a link restores a game, with what was undone", async (page) => {
  await open(
    page,
    "zeckendorf?game=nacci:2,1&n=30&accelerated=1&seats=AAB&players=person.person.person",
  );
  await page.locator(".move").click();
  await page.locator(".amounts button", { hasText: /^4$/ }).click();
  await page.locator(".move", { hasText: "1+1+3+3" }).click();
  await page.locator(".amounts button", { hasText: /^2$/ }).click();
  await sees(page, "#last-move", "Move 2:");
  await page.getByRole("button", { name: "Undo" }).click();
  await sees(page, "#last-move", "Move 1:");

  const other = await page.context().newPage();
  await other.goto(page.url());
  await sees(other, "#game-name", "nacci:2,1 (accelerated, seats AAB), n = 30");
  assert.deepEqual(await tallies(other), ["×18", "×4", "", ""]);
  await other.getByRole("button", { name: "Redo" }).click();
  await sees(other, "#status", "B to move");
  assert.deepEqual(await tallies(other), ["×14", "", "×2", ""]);

  // Links that were handed out must keep their meaning.
  await open(page, "nim?v=1&heaps=20+30&factor=5/2&players=person.person&moves=3from2.7from2");
  await sees(page, "#last-move", "Move 2: B takes 7 from heap 2");
});

pageTest("a bad link gets a message and a game, and markup stays text", async (page) => {
  const markup = "<img src=x onerror=a()>";
  const encoded = encodeURIComponent(markup);
  for (const [link, message] of [
    ["zeckendorf?n=900", "this page solves up to a billion"],
    ["zeckendorf?n=1e18", "10,000"],
    ["zeckendorf?n=9%5E9%5E9%5E9", "digits"],
    ["zeckendorf?n=9&players=person.person&moves=1.7.1", "breaks off at move 2"],
    ["zeckendorf?n=9&players=wizard", "unknown player"],
    ["zeckendorf?n=9&mo", "this link is damaged"],
    ["zeckendorf?v=2&n=9", "later version"],
    ["nim?heaps=%E0%A4%00", "Sorry"],
    ["nim?factor=1/2", "at least 1"],
    [`zeckendorf?game=${encoded}`, markup],
    [`nim?heaps=9&moves=${encoded}`, markup],
    [`nim?${encoded}=1`, markup],
  ] as const) {
    await open(page, link);
    await sees(page, "#notice", message);
    await page.locator("#table[data-state=person]").waitFor();
    assert.equal(await page.locator("img").count(), 0);
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
});

pageTest("computers play each other, and wait when paused", async (page) => {
  await open(page, "zeckendorf?n=60&seats=ABC&players=random.perfect.random");
  await page.getByRole("button", { name: "Pause" }).click();
  await sees(page, "#status", "to move");
  const made = await page.locator("#history button").count();
  await page.getByRole("button", { name: "Play on" }).click();
  await page.locator("#history button").nth(made).waitFor();
  await page.getByLabel("Who plays C").selectOption("person");
  await sees(page, "#status", "Your move");
});

pageTest("the computer plays perfectly at n = 300", async (page) => {
  await open(page, "zeckendorf?n=300&players=person.perfect&moves=1");
  await sees(page, "#last-move", "Move 2:");
  await page.keyboard.press("h");
  await sees(page, "#hint", "B can force a win");
  assert.equal(await page.locator(".move[data-value=wins]").count(), 0);
});

pageTest(
  "the rules are checked against the theory, and long work can be cancelled",
  async (page) => {
    await open(page, "verify");
    await sees(page, "#finding", "They agree on all 45,150 positions");
    await sees(page, "#finding", "heap ≤ 300");
    await page.locator("#verify-form [name=to]").fill("200000");
    await page.getByRole("button", { name: "Check" }).click();
    await sees(page, "#work", /\d%/);
    await page.getByRole("button", { name: "Cancel" }).click();
    await page.locator("#verify-form [name=to]").fill("10");
    await page.getByRole("button", { name: "Check" }).click();
    await sees(page, "#finding", "They agree on all 55 positions");
  },
);

pageTest("each picture is drawn", async (page) => {
  for (const [link, text] of [
    ["winners?n=129&reversed=1", "from 1 to 129"],
    ["map", "of these 1,025 positions"],
    ["lengths?n=45", "50.88"],
    ["nim-map", "The mover loses"],
    ["census", "1 2 3 5 8 13 21"],
  ] as const) {
    await open(page, link);
    await sees(page, "#finding", text);
    const source = await page.locator("#finding img").evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      return decodeURIComponent(image.src);
    });
    if (link.startsWith("winners")) assert.match(source, /A wins 79 and B wins 50/);
  }
  await page.locator("#census-form [type=range]").fill("2.5");
  await sees(page, "#finding", "Factor 5/2");
});
