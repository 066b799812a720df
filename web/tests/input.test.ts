import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { pageTest, type Page } from "./page";

/** It never passes the end of the page, as Firefox then keeps the keyboard for itself. */
async function tabTo(page: Page, selector: string): Promise<void> {
  await page.sees(selector);
  const goesBack = await page.run((one) => {
    const focused = document.activeElement ?? document.body;
    const order = document.querySelector(one)?.compareDocumentPosition(focused) ?? 0;
    return (order & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
  }, selector);
  for (let presses = 0; !(await page.hasFocus(selector)); presses++) {
    assert.ok(presses < 40, `Tab does not reach ${selector}`);
    if (!goesBack) await page.press(Key.TAB);
    else
      await page.driver.actions().keyDown(Key.SHIFT).sendKeys(Key.TAB).keyUp(Key.SHIFT).perform();
  }
}

/** What a browser sends for the second click of a double click, at whatever is there by then. */
function clickAgain(page: Page, selector: string): Promise<void> {
  return page.run((one) => {
    const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 });
    if (!document.querySelector(one)) throw new Error(`there is no ${one}`);
    document.querySelector(one)?.dispatchEvent(click);
  }, selector);
}

pageTest("a double click makes one move", async (page) => {
  await page.open("nim");
  for (const [link, first, second] of [
    ["zeckendorf?n=20", ".move", ".move"],
    ["zeckendorf?n=21&reversed=1", '.rod[data-term="21"]', '.rod[data-term="13"]'],
    ["nim?heaps=30", ".counter.legal", ".counter.legal"],
    ["nim?heaps=500", ".amounts button", ".amounts button"],
    ["zeckendorf?n=22", ".move", "#undo"],
    ["zeckendorf?n=23", ".move", "#restart"],
    ["zeckendorf?n=24", ".move", "#history button"],
  ] as const) {
    await page.follow(`${link}&players=person.person`);
    await page.sees("#play[data-state=person]");
    await page.click(first);
    await page.sees("#last-move", "Move 1:");
    await clickAgain(page, second);
    await page.sees("#play:not([data-work])");
    assert.match(await page.text("#last-move"), /^Move 1:/, link);
  }
});

pageTest("the keyboard is enough, and the review names the move that lost", async (page) => {
  await page.open("nim?heaps=7");
  await tabTo(page, ".amount input");
  await page.playOut(() => page.press("1", Key.ENTER));
  await page.sees("#review", "Move 1, taking 1 by A, lost the game; taking 2 would have won.");

  await page.follow("zeckendorf?n=5&players=person.person");
  await page.sees("#game-name", "n = 5");
  await page.playOut(() => page.press("1"));
  await page.press("u");
  await page.sees("#status", "to move");
});

pageTest("U, R and H work in nim's amount field, and are not typed into it", async (page) => {
  await page.open("nim?heaps=40&players=person.person&moves=3");
  await tabTo(page, ".amount input");
  await page.press("5", "h");
  await page.sees("#hint", "can force a win");
  assert.equal(await page.value(".amount input"), "5");
  await page.press("u");
  await page.sees("#last-move", "No move");
  await page.press("r");
  await page.sees("#last-move", "Move 1: A takes 3");
  assert.equal(await page.value(".amount input"), "5");
  assert.ok(await page.hasFocus(".amount input"));
});

pageTest("the focus stays in the lists of moves", async (page) => {
  await page.open("zeckendorf?n=9&players=person.person&moves=1.1");
  await page.sees("#last-move", "Move 2:");
  await tabTo(page, ".move:nth-child(2)");
  await page.press("h");
  await page.sees(".move[data-value]");
  assert.ok(await page.hasFocus(".move:nth-child(2)"));
  await page.press(Key.ENTER);
  await page.sees("#last-move", "Move 3:");
  assert.ok(await page.hasFocus(".move"));

  await tabTo(page, "#history button");
  for (const [key, text] of [
    [Key.ARROW_UP, "Move 2:"],
    [Key.HOME, "No move"],
    [Key.ARROW_DOWN, "Move 1:"],
    ["u", "No move"],
    [Key.END, "Move 3:"],
  ] as const) {
    await page.press(key);
    await page.sees("#last-move", text);
    assert.ok(await page.hasFocus("#history [aria-current]"), text);
  }
});

/** Waits until the page has done all that it was asked to. */
async function settled(page: Page): Promise<string> {
  await page.sees("#play:not([data-work])");
  return page.text("#last-move");
}

pageTest("a double click counts twice on one control, and never on another", async (page) => {
  await page.open("zeckendorf?n=20&players=person.person&moves=1.1.1");
  await page.sees("#last-move", "Move 3:");
  await page.click("#undo");
  await clickAgain(page, "#undo");
  await page.sees("#last-move", "Move 1:");
  await clickAgain(page, "#restart");
  assert.match(await settled(page), /^Move 1:/);

  await page.follow("rules");
  await page.click("#reading button", "Play");
  await page.sees("#status", "Your move");
  await clickAgain(page, "#hints");
  await settled(page);
  assert.equal(await page.count("#hints:checked"), 0);
});

pageTest("one Enter too many makes no move", async (page) => {
  await page.open("zeckendorf?n=9&players=person.person&moves=1.1");
  await page.sees("#last-move", "Move 2:");
  for (const [control, end] of [
    ["#undo", "No move"],
    ["#redo", "Move 2:"],
  ] as const) {
    await tabTo(page, control);
    await page.press(Key.ENTER, Key.ENTER);
    await page.sees("#last-move", end);
    await page.press(Key.ENTER);
    assert.ok((await settled(page)).startsWith(end), control);
    assert.equal(await page.count("#history button"), 3);
  }

  await page.follow("zeckendorf?n=4&players=person.person&moves=1.1.1");
  await tabTo(page, "#review button");
  await page.press(Key.ENTER);
  await page.sees("#last-move", "Move 1:");
  await page.press(Key.ENTER);
  assert.match(await settled(page), /^Move 1:/);

  await page.follow("nim?heaps=40&players=person.person");
  await tabTo(page, ".amount input");
  await page.press("3", Key.ENTER);
  await page.sees("#last-move", "Move 1:");
  await page.press(Key.ENTER);
  assert.equal(await settled(page), "Move 1: A takes 3.");
});

pageTest("a number typed while the computer is to move waits for its turn", async (page) => {
  // The computer waits at an earlier move. Its take makes the heap small enough to draw.
  await page.open("nim?heaps=403&players=person.perfect&moves=2.1&at=1");
  await tabTo(page, ".amount input");
  await page.press("2", Key.ENTER);
  assert.equal(await settled(page), "Move 1: A takes 2.");
  await page.run(() => document.querySelector<HTMLElement>("#pause")?.click());
  await page.sees("#status", "Your move");
  await page.sees(".counter");
  await page.press(Key.ENTER);
  await page.sees("#history", "3A takes 2");
});

pageTest("a take that is typed before the game is there is made", async (page) => {
  await page.open("nim?heaps=40&players=person.person");
  await page.sees("#status", "A to move");
  // No answer can come while this runs.
  await page.run(() => {
    document.querySelector<HTMLFormElement>("#nim-setup")?.requestSubmit();
    for (const key of ["1", "3", "Enter", "2"])
      document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await page.sees("#last-move", "Move 1: A takes 13.");
  assert.equal(await page.value(".amount input"), "2");
});

pageTest("a typed number reaches its field, and outlasts a redrawing", async (page) => {
  await page.open("nim?heaps=40&players=person.person");
  await page.click(".counter.legal", "10");
  await page.sees("#last-move", "Move 1: A takes 10");
  await page.press("12", Key.ENTER);
  await page.sees("#last-move", "Move 2: B takes 12");

  await page.follow("zeckendorf?n=30&accelerated=1&players=person.person");
  await page.click(".move");
  await tabTo(page, ".amount input");
  await page.press("7", "h");
  await page.sees("#hint", "can force a win");
  await page.press(Key.ENTER);
  await page.sees("#last-move", "A plays 1 (×14) → 2 (×7)");
});

pageTest(
  "the keys reach the table on load, after New game and from a seat's list",
  async (page) => {
    await page.open("nim?heaps=20+30&players=person.person");
    await page.sees("#status", "A to move");
    await page.press("12", Key.ENTER);
    await page.sees("#last-move", "A takes 12 from heap 1");
    await page.click(".heap:last-child .heap-title");
    await page.press("3", Key.ENTER);
    await page.sees("#last-move", "B takes 3 from heap 2");
    await page.click("#nim-setup [name=heaps]");
    await page.press(Key.ENTER);
    await page.sees("#last-move", "No move");
    await page.press("4", Key.ENTER);
    await page.sees("#last-move", "A takes 4 from heap 1");

    await page.follow("zeckendorf?n=9&players=person.person&moves=1");
    await page.sees("#game-name", "n = 9");
    await page.click("#zeckendorf-setup [name=n]");
    await page.press(Key.ENTER);
    await page.sees("#last-move", "No move");
    await page.press(Key.ENTER);
    assert.equal(await settled(page), "No move has been made.");
    await page.press("1");
    await page.sees("#last-move", "Move 1:");
    assert.equal(await page.value("#zeckendorf-setup [name=n]"), "9");

    await page.run(() => document.querySelector<HTMLElement>("#seats select")?.focus());
    await page.press("u");
    await page.sees("#last-move", "No move");
    await page.press("r");
    await page.sees("#last-move", "Move 1:");
    assert.match(await page.link(), /players=person\.person/);

    await page.fill("#zeckendorf-setup [name=n]", "0");
    await page.click("#zeckendorf-setup [name=n]");
    await page.press(Key.ENTER);
    await page.sees("#notice", "n must be");
    assert.ok(await page.hasFocus("#zeckendorf-setup [name=n]"));
  },
);
