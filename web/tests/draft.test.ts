import assert from "node:assert/strict";
import { pageTest, type Page } from "./page";

const PAIRS = "1+1 -> 2\n";
const TRIPLES = "1+1+1 -> 3\n";
const FOURS = "1+1+1+1 -> 4\n";

// What users have stored must always open, so these never change.
const STORED_BY_FIRST_RELEASE = {
  "zeck.rules": "# Mine ≥ yours\ngame fibonacci\nwithout 2+2 -> 1+3\n",
};
const STORED_WITH_EARLIER_DRAFTS = {
  "zeck.rules": "1+1 -> 2\n",
  "zeck.earlier-rules.1": '["1+1+1 -> 3\\n","# Unfinished\\n2+"]',
};

async function openWith(page: Page, stored: Record<string, string>, link: string): Promise<void> {
  await page.open("check");
  await page.run((all) => void Object.assign(localStorage, all), stored);
  await page.open(link);
}

async function write(page: Page, rules: string): Promise<void> {
  await page.fill("#rules-text", rules);
  await page.sees("#reading button", "Play");
}

function linkTo(screen: string, rules: string): string {
  return `${screen}?rules=${encodeURIComponent(rules)}`;
}

function kept(page: Page): Promise<(string | null)[]> {
  return page.run(() =>
    [...document.querySelectorAll(".kept-rules pre")].map((pre) => pre.textContent),
  );
}

pageTest("stored drafts open whole", async (page) => {
  await openWith(page, STORED_BY_FIRST_RELEASE, "rules");
  await page.sees("#reading button", "Play");
  assert.equal(await page.value("#rules-text"), STORED_BY_FIRST_RELEASE["zeck.rules"]);
  await openWith(page, STORED_WITH_EARLIER_DRAFTS, "rules");
  assert.equal(await page.value("#rules-text"), PAIRS);
  assert.deepEqual(await kept(page), [TRIPLES, "# Unfinished\n2+"]);
});

pageTest("after an edit, Prove and New game take the new rules", async (page) => {
  await page.open("rules");
  await write(page, PAIRS);
  await page.click("#reading button", "Prove");
  await page.sees("#finding .rules-used", "1+1 -> 2");
  await page.follow("rules");
  await page.click("#reading button", "Play");
  await page.sees("#lesson", "In 1+1 → 2");
  assert.equal(await page.count(".note"), 0);
  await page.click(".own-game");
  await write(page, TRIPLES);

  // The game in hand keeps its rules, and says so.
  await page.run(() => history.back());
  await page.sees("#table .note", "edited these rules since");
  await page.sees("#lesson", "In 1+1 → 2");
  await page.click("button", "New game");
  await page.sees("#lesson", "In 1+1+1 → 3");
  await page.sees("#history", "1+1+1 → 3");
  assert.equal(await page.count(".note"), 0);

  await page.follow("prove");
  await page.sees("#finding .rules-used", "1+1+1 -> 3");
  await page.sees("#finding figcaption", "(mod 6)");
  await page.follow(linkTo("prove", PAIRS));
  await page.sees("#finding .note", "edited these rules since");
  await page.sees("#finding figcaption", "(mod 4)");
  await page.click("#prove-form .primary");
  await page.sees("#finding figcaption", "(mod 6)");
});

pageTest("a link's rules are told from one's own", async (page) => {
  await openWith(page, { "zeck.rules": PAIRS }, linkTo("winners", TRIPLES));
  await page.sees("#finding .note", "came with a link");
  assert.equal(await page.text("#winners-form option:checked"), "the link’s rules");
  await page.fill("#winners-form [name=n]", "7");
  await page.click("#winners-form .primary");
  await page.sees("#finding figcaption", "A wins at 3, 4 and 5;");
  await page.fill("#winners-form select", "own");
  await page.sees("#finding figcaption", "A wins at 2, 3, 6 and 7;");
  assert.equal(await page.count(".note"), 0);
});

pageTest("other rules never overwrite the draft", async (page) => {
  await openWith(page, { "zeck.rules": PAIRS }, linkTo("tree", TRIPLES));
  await page.click(".own-game");
  assert.equal(await page.value("#rules-text"), TRIPLES);
  await page.sees(".kept-rules", "Your draft");
  await page.follow("rules");
  assert.equal(await page.value("#rules-text"), PAIRS);

  await page.open(linkTo("rules", TRIPLES));
  await page.fill("#rules-text", TRIPLES + "#");
  await write(page, FOURS);
  await page.open("rules");
  assert.equal(await page.value("#rules-text"), FOURS);
  assert.deepEqual(await kept(page), [PAIRS]);
  await page.click(".kept-rules summary");
  await page.click(".kept-rules button", "Go back to it");
  assert.equal(await page.value("#rules-text"), PAIRS);
  assert.deepEqual(await kept(page), [FOURS]);
  await page.click(".kept-rules summary");
  await page.click(".kept-rules button", "Delete");
  await page.open("rules");
  assert.deepEqual(await kept(page), []);
});

pageTest("a draft from another tab is kept, even when storage is full", async (page) => {
  await openWith(page, { "zeck.rules": PAIRS }, "rules");
  await page.run((rules) => localStorage.setItem("zeck.rules", rules), TRIPLES);
  await write(page, FOURS);
  assert.deepEqual(await kept(page), [TRIPLES]);

  await page.open(linkTo("rules", TRIPLES));
  await page.run(() => {
    const store = localStorage.setItem.bind(localStorage);
    Storage.prototype.setItem = (key, value) => {
      if (key !== "zeck.rules") throw new DOMException("no room", "QuotaExceededError");
      store(key, value);
    };
  });
  await write(page, PAIRS);
  await page.open("rules");
  assert.equal(await page.value("#rules-text"), FOURS);
});

pageTest("a dropped rules file becomes the draft, and the old one is kept", async (page) => {
  await openWith(page, { "zeck.rules": PAIRS }, "rules");
  await page.drop("#rules-text", "mine.txt", Buffer.from(`\ufeff${TRIPLES}`, "utf16le"));
  await page.sees("#reading", "1+1+1 → 3");
  assert.deepEqual(await kept(page), [PAIRS]);
  for (const [content, message] of [
    ["", "is empty"],
    ["PNG\0", "is not text"],
  ] as const) {
    await page.drop("#rules-text", "other", content);
    await page.sees("#notice", message);
    assert.equal(await page.value("#rules-text"), TRIPLES);
  }
  await page.drop("#rules-text", "proof.json", "{}");
  await page.sees("#finding", "no Zeck certificate");
  await page.drop("body", "fours.rules", FOURS);
  await page.sees("#reading", "1+1+1+1 → 4");
  assert.deepEqual(await kept(page), [TRIPLES, PAIRS]);
});
