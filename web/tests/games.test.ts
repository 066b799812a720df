// The games beside the Zeckendorf game and Fibonacci nim themselves.
import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { pageTest, type Page } from "./page";

const PEOPLE = "players=person.person";

/** Both seats become perfect, and the game is played to its end. */
async function finish(page: Page): Promise<void> {
  await page.fill('[aria-label="Who plays A"]', "perfect");
  await page.sees("#play:not([data-work])");
  await page.fill('[aria-label="Who plays B"]', "perfect");
  await page.sees("#forced", "Only the computer");
  await page.press("p");
  await page.sees("#review", "At the start");
}

pageTest("the ordered game is played on its row", async (page) => {
  const row = (): Promise<string> => page.text(".tile .piece");
  await page.open(`zeckendorf?n=5&${PEOPLE}`);
  await page.sees("#status", "A to move");
  await page.click("#zeckendorf-setup [name=ordered]");
  await page.click("button", "New game");
  await page.sees("#rules", "may change places if the left one is larger");
  await page.click(".tile:nth-child(3)");
  await page.click(".tile:nth-child(2)");
  await page.sees("#last-move", "A plays 1+1 → 2 at 2.");
  assert.equal(await row(), "1 2 1 1");
  await page.click(".move", "2+1 → 1+2 at 2");
  await page.sees("#last-move", "Move 2:");

  await page.open(await page.copiedLink());
  await page.sees("#last-move", "B plays 2+1 → 1+2 at 2.");
  assert.equal(await row(), "1 1 2 1");
  await page.press("u", "h");
  await page.sees(".move[data-value]");
  assert.equal(await row(), "1 2 1 1");
  await finish(page);
  assert.equal(await row(), "5");
  await page.sees("#review", "At the start A could force a win");
});

pageTest("the Bergman game and the empty board are played", async (page) => {
  await page.open(`zeckendorf?n=4&game=bergman&${PEOPLE}`);
  await page.click('.rod[data-term="0"]');
  await page.click('.rod[data-term="0"]');
  await page.sees("#last-move", "A plays b(0)+b(0) → b(−2)+b(1).");
  await page.sees("#rules", "golden ratio");
  await finish(page);
  await page.sees("#status", "B wins");
  assert.equal(await page.text(".bead"), "−2 0 2");

  await page.follow(`zeckendorf?n=4&game=empty-board:5&${PEOPLE}`);
  await page.sees(".caption", "Still to place: 4.");
  await page.click('.rod[data-term="3"]');
  await page.sees("#last-move", "A places 3.");
  assert.deepEqual(await page.texts(".move"), ["1Place 1"]);
  await page.click(".move");
  await page.sees("#review", "At the start B could force a win");
  assert.doesNotMatch(await page.text("#rules"), /Last resort/);
});

pageTest("nim is played under any rule", async (page) => {
  await page.open(`nim?heaps=7&${PEOPLE}`);
  await page.fill("#nim-setup [name=allow]", "k != t");
  await page.click("button", "New game");
  await page.sees("#rules", "after a take of 3, a heap of 20 allows 1 to 2 or 4 to 20");
  await page.press("h", "2", Key.ENTER);
  await page.sees(".amount", "1 or 3 to 5");
  await page.sees("#hint", "B can force a win");
  assert.equal(await page.text(".counter.legal"), "5 4 3 1");
  assert.equal(await page.count(".tray.labelled, #numeral"), 0);
  await page.press("2", Key.ENTER);
  await page.sees("#notice", "a take of 2 is not legal; take 1 or 3 to 5");
  assert.equal(await page.value(".amount input"), "2");

  await page.follow(`nim?heaps=4&allow=${encodeURIComponent("k != t")}&${PEOPLE}&moves=2.1`);
  await page.sees("#ending", "The rule allows no take of the counters that are left. B moved last");
  await page.sees("#review", "At the start B could force a win");
  await page.follow(`nim?heaps=100&allow=${encodeURIComponent("k^2 <= 5t^2")}`);
  await page.sees("#rules code", "k^2 <= 5t^2");
  await page.sees(".heap-title", "100 = 89 + 8 + 3");
});

pageTest("rules with a team's own moves, a hole or a term for a count are played", async (page) => {
  const play = async (rules: string, n: number, ...lines: string[]): Promise<void> => {
    await page.follow(`zeckendorf?n=${n}&${PEOPLE}&rules=${encodeURIComponent(rules)}`);
    for (const line of lines) await page.sees("#rules", line);
  };
  await page.open(`rules?rules=${encodeURIComponent("1+1 -> 2; 1+2 -> 3 only C")}`);
  await page.click("#reading button", "Play");
  await page.sees("#game-name", "seats ABC");

  await play("1+1 -> 2 only A; 1+2 -> 3 only B", 5, "1+2 → 3 only B", "seat to move has no move");
  await page.click(".move", "1+1 → 2");
  await page.sees("#status", "B to move");
  assert.deepEqual(await page.texts(".move"), ["11+2 → 3"]);
  await finish(page);
  await page.sees("#ending", "No move of B's fits the pieces that are left. A moved last");

  await play("game fibonacci; hole 4", 5, "A larger piece vanishes", "2+3 → nothing");
  await finish(page);
  assert.equal(await page.count(".bead"), 0);

  await play("F(1) = 1, F(2) = 2\nF(i) = F(i-1) + F(i-2)\n1^F(i) ->", 10, "1^F(i) → nothing for i");
  await page.press("h");
  await page.sees("#hint", "B can force a win");
  assert.equal(await page.count(".move[data-value=loses]"), 5);
});
