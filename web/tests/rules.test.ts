import assert from "node:assert/strict";
import { pageTest, scratchFile } from "./page";

/** Tribonacci's moves, as they might be pasted from a paper on Windows. */
const PASTED = [
  "\ufeffT_1 = 1, T_2 = 2, T_3 = 4",
  "T_i = T_{i-1} + T_{i-2} + T_{i-3}",
  "",
  "1+1 → 2",
  "1+1+2 → 4",
  "t_i + t_{i+1} + t_{i+2} \\to t_{i+3}",
  "2+2 → 4",
  "4+4 → 1+7   # <b>a comment</b>",
  "T_i^2 \\to T_{i-3} + T_{i+1} FOR i \\geq 4",
].join("\r\n");

pageTest("the rules are those of the game that is played", async (page) => {
  await page.open("nim");
  for (const [link, ...lines] of [
    [
      "zeckendorf?n=20",
      "Whoever moves last wins.",
      "The pieces are Fibonacci numbers",
      "Split. In 2+2 → 1+3 you swap two 2s for one 1 and one 3. Both sides make 4.",
      "two of a term for the term two places down and the next term up",
      "as in 3+3 → 1+5",
      "always leaves the pieces 2+5+13. Whoever moved last wins.",
    ],
    [
      "zeckendorf?n=20&misere=1&seats=AAB",
      "Whoever moves last loses.",
      "The team of whoever moved last loses",
    ],
    [
      "zeckendorf?n=20&reversed=1&accelerated=1",
      "Start from 2+5+13",
      "Undo a split. In 1+3 → 2+2",
      "several times at once",
      "always leaves 20 ones",
    ],
    [
      "zeckendorf?game=quilt",
      "one of the terms q(1), q(2), … = 1, 2, 3, 4, 5, 7, 9, …",
      "Last resort. In 1+5 → 2+4",
    ],
    ["zeckendorf?game=black-hole:3", "Vanish. In 1+2 → nothing", "The total falls by 3."],
    ["zeckendorf?game=recurrence:2,1", "3+3+3 → 1+1+7"],
    ["nim?heaps=40", "Fibonacci numbers 1, 2, 3, 5, 8, 13", "40 = 34 + 5 + 1, so taking 1 wins"],
    ["nim?heaps=34", "34 is a single piece, so the take of 34 is needed, and is not allowed"],
    [
      "nim?heaps=12&misere=1&factor=3",
      "Whoever made the last take loses",
      "3 times the last take",
      "11 is a single piece, so taking 11 wins",
    ],
    [
      "nim?heaps=9+7&cap=4",
      "the heaps allow: 1 to 4; 1 to 4",
      "whichever heap that was from",
      "no guide to several",
    ],
  ] as const) {
    await page.follow(link);
    for (const line of lines) await page.sees("#rules", line);
    assert.doesNotMatch(
      await page.text("#rules"),
      link.includes("misere") ? /last (take )?wins/ : /last (take )?loses/,
    );
  }
});

pageTest("a fault in one's own rules is shown at its line, and nothing is lost", async (page) => {
  const rules = "\n# <img src=x>\ngame fibonacci\n\n2+4 -> 3+3\n";
  await page.open("rules");
  await page.sees("#reading", "1+3+3 → 7");
  await page.fill("#rules-text", rules);
  await page.sees("#remarks .fault", "4 is no term of the sequence");
  assert.deepEqual(await page.texts("#line-numbers .marked"), ["5"]);
  assert.equal(await page.count("#reading button"), 0);
  await page.click("#remarks button", "Line 5");
  const selected = await page.run(() => {
    const text = document.activeElement as HTMLTextAreaElement;
    return text.value.slice(text.selectionStart, text.selectionEnd);
  });
  assert.equal(selected, "2+4 -> 3+3");
  await page.open("rules");
  assert.equal(await page.value("#rules-text"), rules);
  await page.fill("#rules-text", " ");
  await page.sees("#remarks .fault", "is empty");
});

pageTest("one's own game is played, solved and drawn, and shared by its link", async (page) => {
  await page.open("rules");
  await page.fill("#rules-text", PASTED);
  await page.sees("#reading", "1, 2, 4, 7, 13, 24, 44");
  await page.click("#reading button", "Who wins?");
  await page.sees("#finding", "A wins at 2, 3 and 6;");
  await page.click(".own-game");
  await page.click("#reading button", "Draw the game");
  await page.sees("#finding", "With A to move, B wins.");
  await page.sees(".node", "2 7");
  await page.click(".own-game");
  await page.click("#reading button", "Play");
  await page.click(".move");
  await page.sees("#last-move", "Move 3:");

  const link = await page.copiedLink();
  await page.run(() => localStorage.clear());
  await page.open(link);
  await page.sees("#last-move", "Move 3:");
  assert.deepEqual(await page.texts(".rod .term"), ["1", "2", "4", "7", "13"]);
  await page.fill("#zeckendorf-setup select", "non-constant");
  await page.click("button", "New game");
  await page.sees("#game-name", "non-constant, n = 21");
});

pageTest(
  "a move that changes the total is pointed out, at its line and in results",
  async (page) => {
    await page.open("rules");
    await page.sees("#reading button");
    assert.equal(await page.count(".note"), 0);
    await page.fill(
      "#rules-text",
      [3, 4, 5, 6, 7, 8, 9].map((count) => `1^${count} -> 2`).join("\n"),
    );
    await page.sees("#remarks", "Every marked line");
    assert.equal(await page.count("#line-numbers .marked"), 7);

    await page.fill("#rules-text", "1+1 -> 2\n\n2+2 -> 3\n");
    await page.sees("#remarks .note", "Line 32+2->3 lowers the total");
    assert.deepEqual(await page.texts("#line-numbers .marked"), ["3"]);
    for (const use of ["Play", "Who wins?", "Draw the game", "Prove"]) {
      await page.follow("rules");
      await page.click("#reading button", use);
      await page.sees(":is(#table, #finding) .note", "line 3: 2+2->3 lowers the total");
    }
    const certificate = await page.saved("Save the certificate");
    await page.follow("check");
    await page.chooseFile(scratchFile("own.json", certificate));
    await page.sees("#finding", "The certificate is valid");
    await page.sees("#finding .note", "2+2->3 lowers the total");
    await page.click("#play-strategy");
    await page.sees("#table .note", "2+2->3 lowers the total");

    await page.follow("zeckendorf?game=black-hole:3");
    await page.sees("#game-name", "black-hole:3, n = 21");
    assert.equal(await page.count(".note"), 0);
  },
);
