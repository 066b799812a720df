import assert from "node:assert/strict";
import { pageTest } from "./page";

// Links that were handed out must keep their meaning, so these never change.
pageTest("links of version 1 open whole", async (page) => {
  await page.open(
    "zeckendorf?v=1&n=30&seats=AAB&game=nacci:2,1&accelerated=1&players=person.person.random&seed=7&moves=1x4.2x2&at=1",
  );
  await page.sees("#game-name", "nacci:2,1 (accelerated, seats AAB), n = 30");
  assert.deepEqual(await page.texts(".tally"), ["×18", "×4", "", ""]);
  assert.equal(
    await page.copiedLink(),
    "zeckendorf?v=2&n=30&seats=AAB&game=nacci:2,1&accelerated=1&players=person.person.random&seed=7&moves=1x4.2x2&at=1",
  );
  await page.click("#redo");
  await page.sees("#last-move", "Move 2:");
  assert.deepEqual(await page.texts(".tally"), ["×14", "", "×2", ""]);

  await page.follow("nim?v=1&heaps=20+30&factor=5/2&players=person.person&moves=3from2.7from2");
  await page.sees("#last-move", "Move 2: B takes 7 from heap 2");
  await page.follow(
    "map?v=1&x=2&y=3&x_last=10&y_last=5&fixed=5%5E2&seats=AB&game=fibonacci&misere=1",
  );
  await page.sees("#finding", "of these 66 positions");
  await page.sees("#finding svg", "fibonacci (misère). The other pieces are 5²");
});

pageTest("cancelling a link keeps its address, and it can be opened again", async (page) => {
  const link = "zeckendorf?v=1&n=429&players=person.perfect&moves=1.1";
  await page.open(link);
  await page.click("#cancel");
  await page.sees("#status", "This game is not open");
  assert.equal(await page.link(), link);
  assert.equal(await page.value("#zeckendorf-setup [name=n]"), "429");
  await page.click("#retry");
  await page.click("#cancel");
  await page.sees("#status", "This game is not open");
  assert.equal(await page.link(), link);
});

pageTest("a mangled address gets a message and stays, and markup stays text", async (page) => {
  const markup = "<img src=x onerror=a()>";
  const encoded = encodeURIComponent(markup);
  await page.open("nim");
  for (const [link, message] of [
    ["zeckendorf?n=900", "for fibonacci this page goes no further than n = 429"],
    ["zeckendorf?n=1e18", "from 1 to 10,000"],
    ["zeckendorf?n=9&players=wizard", "unknown player"],
    ["zeckendorf?n=9&mo", "this link is damaged"],
    ["zeckendorf?v=3&n=9", "later version"],
    ["zekendorf?n=9", "there is no page"],
    ["nim?heaps=%E0%A4%00", "Sorry"],
    ["nim?factor=1/2", "at least 1"],
    ["strategy?proof=H4sIAAAA", "its certificate is cut short"],
    ["winners?n=9&sea", "this link is damaged"],
    ["winners?n=9x", "not '9x'"],
    [`zeckendorf?game=${encoded}`, markup],
    [`nim?heaps=9&moves=${encoded}`, markup],
    [`nim?${encoded}=1`, markup],
    [`tree?game=${encoded}`, markup],
  ] as const) {
    await page.follow(link);
    await page.sees("[role=alert]", message);
    assert.equal(await page.link(), link);
    assert.equal(await page.count("img"), 0);
  }
});

pageTest("a link with a wrong move opens before it, and Back returns to it", async (page) => {
  const link = "zeckendorf?n=9&players=perfect.person&moves=1.1.7.1";
  await page.open(link);
  await page.sees("#notice", "breaks off at move 3");
  await page.click("#hints");
  await page.sees("#hint", "can force a win");
  await page.sees("#last-move", "Move 2:");
  assert.equal(await page.link(), link);
  await page.click("#pause", "Play on");
  await page.sees("#last-move", "Move 3:");
  await page.run(() => history.back());
  await page.sees("#notice", "breaks off at move 3");
  assert.equal(await page.link(), link);
});

pageTest("a refusal is in the page's words, and its advice can be followed", async (page) => {
  await page.open("nim");
  for (const [link, message] of [
    ["zeckendorf?n=22&game=bergman", "no further than n = 21"],
    ["zeckendorf?n=34&ordered=1", "no further than n = 33"],
    ["zeckendorf?n=101&ordered=1&players=person.person", "from 1 to 100"],
    ["zeckendorf?n=9999&game=empty-board:5", "no further than n = 1,"],
    ["zeckendorf?rules=1%2B1-%3E2+only+C", "Try its letter in Seats, to seat it."],
    ["zeckendorf?n=9&moves=2%2B2", "no legal move takes just 2^2."],
    ["nim?heaps=9e8&allow=k<%3D3", "and this page has 1 GB"],
    ["nim?heaps=1e8+1e8", "Try smaller heaps, or a random player"],
    ["zeckendorf?n=900&players=person.perfect&moves=1.1", "Try a smaller n, or a random player"],
  ] as const) {
    await page.follow(link);
    await page.sees("#notice", message);
    assert.doesNotMatch(await page.text("#notice"), /--|budget|solver|type /);
  }
  await page.click("#notice button", "Use a random player");
  await page.sees("#last-move", "Move 2:");
  assert.match(await page.link(), /n=900&.*players=person\.random&/);
});
