import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { Key } from "selenium-webdriver";
import { PAGE_PATH, pageTest } from "./page";

pageTest("the hints beat the computer at the Zeckendorf game", async (page) => {
  assert.ok(statSync(PAGE_PATH).size <= 3_000_000);
  await page.open();
  await page.sees("#status", "Your move");
  await page.fill("#zeckendorf-setup [name=n]", "8");
  await page.click("button", "New game");
  await page.sees("#game-name", "n = 8");
  await page.click("#hints");
  await page.playOut(() => page.click(".move[data-value=wins]"));
  await page.sees("#status", "You win");
  await page.sees("#ending", "B moved last, and so wins.");
  await page.sees("#review", "B could force a win, and no move changed that");
  assert.deepEqual(await page.texts(".tally"), ["", "", "", "", "×1"]);
});

pageTest("beads are picked, and a move is undone and redone", async (page) => {
  await page.open("zeckendorf?n=9&players=person.person&moves=1.1");
  await page.click('.rod[data-term="2"]');
  await page.click('.rod[data-term="2"]');
  await page.sees("#last-move", "Move 3:");
  assert.deepEqual(await page.texts(".tally"), ["×6", "", "×1", "", ""]);
  await page.click("#undo");
  await page.sees("#last-move", "Move 2:");
  assert.deepEqual(await page.texts(".tally"), ["×5", "×2", "", "", ""]);
  await page.click("#redo");
  await page.sees("#last-move", "Move 3: A plays 2+2 → 1+3");
});

pageTest("computers play each other, and wait when paused", async (page) => {
  await page.open("zeckendorf?n=60&seats=ABC&players=random.perfect.random");
  await page.click("#pause", "Pause");
  await page.sees("#status", "to move");
  const made = await page.count("#history button");
  await page.click("#pause", "Play on");
  await page.until("play did not go on", async () => (await page.count("#history button")) > made);
  await page.fill('[aria-label="Who plays C"]', "person");
  await page.sees("#status", "Your move");
});

pageTest("toggling hints keeps a new game that is being solved", async (page) => {
  await page.open("zeckendorf?n=9&players=person.perfect");
  await page.sees("#status", "Your move");
  await page.fill("#zeckendorf-setup [name=n]", "300");
  await page.run(() => {
    for (const control of ["#zeckendorf-setup .primary", "#hints", "#undo", ".move"]) {
      document.querySelector<HTMLElement>(control)?.click();
    }
  });
  await page.sees("#game-name", "n = 300");
  await page.sees("#hint", "B can force a win");
  assert.equal(await page.text("#last-move"), "No move has been made.");
  assert.equal(await page.count(".move[data-value=loses]"), 1);
});

pageTest("the theme and the hints outlast a reload", async (page) => {
  const theme = (): Promise<string | undefined> =>
    page.run(() => document.documentElement.dataset.theme);
  await page.open("nim?heaps=12");
  const first = await theme();
  await page.click("#theme");
  await page.click("#hints");
  await page.sees("#hint", "A can force a win");
  await page.open("nim?heaps=13");
  await page.sees("#hint", "B can force a win");
  assert.notEqual(await theme(), first);
});

pageTest("many pieces alike are not written as a power", async (page) => {
  await page.open("zeckendorf?n=30&accelerated=1&players=person.person&moves=1x14");
  await page.sees("#last-move", "A plays 1 (×28) → 2 (×14).");
  await page.sees("#history", "1 (×28) → 2 (×14)");
  await page.follow("zeckendorf?n=9&game=black-hole:3&players=person.person&moves=1");
  await page.sees(".move", "1+2 → nothing");
});

pageTest("nim says why it ended with counters left", async (page) => {
  await page.open("nim?heaps=1+2&players=person.person&moves=1from2.1from2");
  await page.sees(
    "#ending",
    "the first take from a heap must leave a counter. B moved last, and so wins.",
  );
  await page.follow("nim?heaps=5+6&cap=0");
  await page.sees("#ending", "their cap is 0. With no move to start with, the game goes to B.");
  await page.follow("nim?heaps=2&misere=1&players=person.person&moves=1.1");
  await page.sees("#ending", "No counters are left. B moved last, and so loses.");
  await page.sees("#status", "A wins");
});

pageTest("a game too large to review ends with no error", async (page) => {
  await page.open("zeckendorf?n=610&players=person.person");
  await page.click("#hints");
  await page.sees("#hint", "There are no hints: n = 610 is too large");
  await page.follow(
    `zeckendorf?n=1024&game=recurrence:2&accelerated=1&players=person.person&moves=${[512, 256, 128, 64, 32, 16, 8, 4, 2, 1].map((times) => `1x${times}`).join(".")}`,
  );
  await page.sees("#status", "B wins");
  await page.sees("#review", "There is no review: n = 1,024 is too large");
  assert.equal(await page.count("#notice"), 0);
});

pageTest("forced moves are played out, as far as the next choice", async (page) => {
  await page.open("nim?heaps=3001&factor=1&players=person.perfect&moves=1.1");
  await page.click("#play-out");
  await page.sees("#last-move", "Move 3001:");
  await page.sees("#status", "You win");
  await page.follow("zeckendorf?n=20&game=recurrence:3&players=person.person");
  await page.click("#play-out");
  await page.sees("#last-move", "Move 3:");
  assert.equal(await page.count(".move"), 2);
  assert.equal(await page.count("#play-out"), 0);
});

pageTest("with hints, a large winning take has its button", async (page) => {
  await page.open("nim?heaps=3571");
  await page.click("#hints");
  await page.click(".amounts [data-value=wins]", "987");
  await page.sees("#history", "A takes 987");
});

pageTest("people play heaps that are too large to solve", async (page) => {
  await page.open("nim?heaps=1e8+1e8&cap=inf&players=person.person&moves=1e8from1");
  await page.click("#hints");
  await page.sees("#hint", "There are no hints");
  await page.press("100000000", Key.ENTER);
  await page.sees("#status", "B wins");
  await page.sees("#review", "There is no review");
});

pageTest("with fewer seats the person keeps one", async (page) => {
  await page.open("zeckendorf?n=9&seats=ABC&players=perfect.random.person");
  await page.sees("#game-name", "seats ABC");
  await page.fill("#zeckendorf-setup [name=seats]", "AB");
  await page.click("button", "New game");
  await page.sees("#game-name", "fibonacci, n = 9");
  assert.match(await page.link(), /players=perfect\.person&/);
});

pageTest("a review that was cancelled can be asked for again", async (page) => {
  await page.open("nim?heaps=2&players=person.person&moves=1");
  await page.sees("#last-move", "Move 1:");
  // The first request for a review never arrives, so that it lasts until it is cancelled.
  await page.run(() => {
    const post = Reflect.get<Worker, "postMessage">(Worker.prototype, "postMessage");
    Worker.prototype.postMessage = function (this: Worker, message: { question?: string }) {
      if (message.question === "review") Worker.prototype.postMessage = post;
      else post.call(this, message);
    };
  });
  await page.click(".counter.legal");
  await page.sees("#status", "B wins");
  await page.click("#cancel");
  await page.click("#review button", "Review the game");
  await page.sees("#review", "B could force a win");
});
