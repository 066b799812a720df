import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pageTest, scratchFile, type Page } from "./page";
import { framedTest, isUncut } from "./sight";

const HOLE = "For every n ≥ 1, B wins if n ≡ 0, 1 (mod 3) and A wins if n ≡ 2 (mod 3).";

function drop(page: Page, content: string): Promise<void> {
  return page.drop("body", "proof.json", content);
}

pageTest("a game is proved, and its certificate is checked", async (page) => {
  await page.open("prove?game=black-hole:3");
  await page.sees("#finding figcaption", `${HOLE}Proved for n ≥ 2 by 2 strategies`);
  await page.sees(".claim > ol", "1+2 → nothing");
  await page.click(".step-next");
  await page.sees(".steps [aria-current]", "A to move, with x1 ≡ 0, 1 (mod 3); x2 = 0");
  await page.sees(".node.current", "x2 = 0(2) A to move");
  assert.match(await page.saved("Save as LaTeX"), /\\begin\{theorem\}/);
  const certificate = await page.saved("Save the certificate");

  await drop(page, "\ufeff" + certificate.replaceAll("\n", "\r\n"));
  await page.sees("#finding figcaption", `Valid. black-hole:3: ${HOLE}Checked for n ≥ 2`);
  await page.sees("#play-strategy");
  await drop(page, certificate.replace('"misere": false', '"misere": true'));
  await page.sees("#finding", "the certificate proves nothing");
  assert.equal(await page.count("#play-strategy, .proof-part"), 0);
  assert.doesNotMatch(await page.text("#finding"), /For every n/);
  await drop(page, "<b>1+1->2</b>");
  await page.sees("#finding .fault", "Sorry");
});

pageTest("a verdict names its file, and never gives way to an earlier one", async (page) => {
  const valid = resolve("examples/fibonacci.json");
  const misere = readFileSync(valid, "utf8").replace('"misere": false', '"misere": true');
  await page.open("check");
  for (const [name, content, cause] of [
    ["cut.json", misere.slice(0, 200), "Sorry"],
    ["false.json", misere, "the certificate proves nothing"],
    ["empty.json", "", "Sorry"],
    ["large.json", " ".repeat(20_000_001), "up to 20 MB"],
  ] as const) {
    const isRejected = async (): Promise<void> => {
      await page.sees("#finding[data-state=rejected] .fault", cause);
      assert.equal(await page.text("#finding .source"), name);
      assert.doesNotMatch(await page.text("#finding"), /is valid|Valid/);
    };
    await page.chooseFile(valid);
    await page.sees("#finding", "fibonacci.jsonThe certificate is valid");
    await page.chooseFile(scratchFile(name, content));
    await isRejected();
    await page.follow("check");
    await isRejected();
    await page.open(await page.link());
    await page.sees("#finding[aria-busy=false]");
    assert.doesNotMatch(await page.text("#finding"), /is valid|Valid/);
  }
});

pageTest("without a proof, nothing is claimed", async (page) => {
  await page.open("prove?seats=AABB&time=1");
  await page.sees("#finding h3", "Not proved");
  await page.sees("#finding", "a larger time limit searches further");
  await page.sees("#finding", "Nothing is claimed about larger n.");
  assert.equal(await page.count("#play-strategy, a[download]"), 0);
});

pageTest("a proof by stealing is checked and stepped through", async (page) => {
  await page.open("check");
  await page.click("#example-certificate");
  await page.sees("#finding", "Valid. fibonacci: B wins for every n ≥ 3. Below that A wins at 2.");
  await page.sees(".steps [aria-current]", "Suppose that A wins at 1*, A to move.");
  assert.equal(await page.count(".node:not(.faded)"), 1);
  await page.click(".step-next");
  await page.sees(".node.current", "1ⁿ⁻² 2");
  assert.equal(await page.count(".node:not(.faded)"), 2);
  await page.click(".steps li:last-child");
  await page.sees(".steps [aria-current]", "contradict each other");
  await page.sees(".node.current", "contradiction");
  assert.equal(await page.count(".faded, #play-strategy"), 0);
});

pageTest("the program's own certificates are checked", async (page) => {
  const stored = (name: string): string => resolve("../tests/data/stored", name);
  const markup = readFileSync(stored("listed.json"), "utf8").replace(
    /"game": ".*"/,
    '"game": "<img src=x>"',
  );
  await page.open("check");
  for (const [path, verdict] of [
    [resolve("../tests/data/certificate-v1.json"), "Valid. nacci:2,1: A wins for every n ≥ 19."],
    [stored("nobody.json"), "Nobody wins for any n ≥ 5."],
    [stored("opening.json"), "from 1* 22"],
    [scratchFile("markup.json", markup), "Valid. <img src=x>"],
  ] as const) {
    await page.chooseFile(path);
    await page.sees("#finding figcaption", verdict);
    await page.sees(".node.current", "suppose");
    assert.equal(await page.count("img"), 0);
  }
});

pageTest("a proved strategy wins, and plays at any n", async (page) => {
  await page.open("prove?game=black-hole:3");
  await page.click("#play-strategy");
  await page.sees("#rules", "At n = 20, A wins by following the strategy");
  await page.fill("#strategy-setup [name=n]", "6");
  await page.click("#strategy-setup .primary");
  await page.sees("#game-name", "n = 6");
  await page.playOut(() => page.click(".move"));
  await page.sees("#status", "B wins");

  await page.fill("#strategy-setup [name=n]", "1e12");
  await page.click("#strategy-setup .primary");
  await page.sees("#game-name", "n = 1,000,000,000,000");
  await page.click(".move");
  await page.sees("#last-move", "Move 2: B plays 1+2 → nothing");
  await page.open(await page.link());
  await page.sees(".tally", "×999,999,999,997");
});

pageTest("stealing settles the published games, and one's own", async (page) => {
  const own = encodeURIComponent("game fibonacci\nwithout 2+2 -> 1+3");
  await page.open("prove");
  await page.sees(".conclusion", "fibonacci: B wins for every n ≥ 3. Below that A wins at 2.");
  for (const [fields, theorem] of [
    ["game=tribonacci", "tribonacci: B wins for every n ≥ 7. Below that A wins at 2, 3 and 6."],
    ["game=quilt", "quilt: B wins for every n ≥ 5. Below that A wins at 2 and 4."],
    [`rules=${own}`, "your game: B wins for every n ≥ 3."],
  ] as const) {
    await page.follow(`prove?time=600&${fields}`);
    await page.sees("#finding figcaption", theorem);
    await page.sees("#finding figcaption", "by strategy stealing");
  }
  await drop(page, await page.saved("Save the certificate"));
  await page.sees("#finding figcaption", "Valid. your game: B wins for every n ≥ 3.");
  await page.click(".small-cases a", "n = 2: A wins");
  await page.sees("#finding", "your game from 1²With A to move, A wins.");
});

pageTest("theorems on families and lengths are proved, and opened", async (page) => {
  await page.open("check");
  for (const [fields, selector, text] of [
    ["lengths=1", "p", "The shortest game has W(n) = n - Z(n) moves."],
    ["reversed=1&position=1^a+2^b+3^c", "td", "b ≡ 0 (mod 2); c ≡ 0 (mod 2); a - c ≥ 0"],
    ["position=2^b", "tr", "Bb ≥ 3"],
  ] as const) {
    await page.follow(`prove?time=600&${fields}`);
    await page.sees(`.conclusion ${selector}`, text);
  }
  await drop(page, await page.saved("Save the certificate"));
  await page.sees("#finding h3", "The certificate is valid");
  await page.click(".small-cases a", "b = 2: A wins");
  await page.sees("#finding", "fibonacci from 2²With A to move, A wins.");
});

framedTest(
  "a proof is a lesson, whose current step stays in view",
  "prove",
  async (page, resize) => {
    await page.sees(".idea", "can steal the strategy");
    await page.sees(".opening", "Lemma (stealing)");
    for (let step = 2; step <= 12; step++) {
      if (step === 7) await resize(1024, 700);
      await page.click(".step-next");
      await page.sees(".node.current", `(${step})`);
      const seen = step < 7 ? ".node.current" : ".node";
      assert.ok(await isUncut(page, `${seen}, .steps [aria-current], .step-next`), `step ${step}`);
    }
    await page.sees(".steps [aria-current]", "B can force a win for every n ≥ 10.");
    await page.sees("#finding > :last-child", "B wins for every n ≥ 3.");
    assert.match(await page.saved("Save this picture"), />Strategy stealing in fibonacci</);
    await page.click(".small-cases a", "as a chart");
    await page.sees("#finding figcaption", "Each n from 1 to 9 was solved");
    await page.run(() => history.back());
    await page.sees(".step-count", "Step 12 of 12");
    assert.ok(await isUncut(page, ".small-cases a:last-child"));
  },
);

pageTest("play is offered only with a strategy, and at an n where it wins", async (page) => {
  await page.open("check");
  for (const [name, theorem] of [
    ["certificate-v3.json", "empty-board:3: For every n ≥ 1"],
    ["certificate-v3-family.json", "Every position is in one of these cases"],
    ["certificate-v3-weights.json", "The shortest game has"],
  ] as const) {
    await page.chooseFile(resolve("../tests/data", name));
    await page.sees(".conclusion", theorem);
    assert.equal(await page.count("#play-strategy"), 0);
  }
  await page.chooseFile(resolve("examples/combines.json"));
  await page.sees(".conclusion", "Nothing is claimed for n ≡ 2 (mod 3).");
  await page.click("#play-strategy");
  await page.sees("#rules", "At n = 21, B wins by following the strategy");

  await page.follow("prove?v=2&seats=AB&time=600&game=black-hole:5");
  await page.click("#finding button", "Look for a strategy");
  await page.click("#play-strategy");
  await page.sees("#rules", "At n = 20, B wins by following the strategy");
});
