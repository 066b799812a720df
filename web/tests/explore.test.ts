import assert from "node:assert/strict";
import { pageTest } from "./page";
import { framedTest, isUncut } from "./sight";

pageTest("each picture is drawn, and can be saved", async (page) => {
  await page.open("verify");
  await page.sees("#finding", "They agree on all 45,150 positions");
  for (const [link, text, drawn] of [
    ["winners?n=129&reversed=1", "from 1 to 129", "A wins 79 and B wins 50"],
    ["tree?n=5", "The game was solved", "2+3→5"],
    ["map", "of these 1,025 positions", "number of 1s"],
    ["lengths?n=45", "50.88", "Gaussian: mean 50.88"],
    ["nim-map", "The mover loses", "nim with factor 2"],
    ["census", "1 2 3 5 8 13 21", "1.6180"],
  ] as const) {
    await page.follow(link);
    await page.sees("#finding figcaption", text);
    await page.sees("#finding svg", drawn);
    assert.ok((await page.saved("Save as SVG")).includes(drawn), link);
  }
});

pageTest("after Cancel or a refusal the old result is gone", async (page) => {
  await page.open("verify?to=10");
  for (const [to, outcome] of [
    ["50000", "Cancelled"],
    ["50001", "Sorry"],
  ] as const) {
    await page.sees("#finding", "They agree on all 55 positions");
    await page.fill("#verify-form [name=to]", to);
    await page.click("#verify-form .primary");
    if (outcome === "Cancelled") await page.click("#cancel");
    await page.sees("#finding", outcome);
    assert.doesNotMatch(await page.text("#finding"), /agree/);
    await page.fill("#verify-form [name=to]", "10");
    await page.click("#verify-form .primary");
  }
});

pageTest("errors are in the page's words, and give the limit that can be reached", async (page) => {
  await page.open("verify?to=2");
  for (const [link, message] of [
    ["nim-map?to=301", "the largest heap must be a whole number from 1 to 300, not '301'"],
    ["map?x_last=0", "the most pieces across must be a whole number from 1 on"],
    ["map?fixed=1^5000", "a total of 5,152 is too large; for fibonacci this page goes no further"],
    ["map?fixed=987&x_last=300", "a total in play of 348 is too large"],
    ["lengths?game=bergman", "no further than n = 18"],
    ["map?game=bergman", "does not cover the Bergman game. Try the game graph."],
    ["winners?n=2001", "for fibonacci this page goes no further than n = 429"],
    ["winners?n=2000&game=empty-board:3", "no further than n = 1,025"],
    ["lengths?n=99&game=quilt", "no further than n = 98"],
    ["lengths?n=262&reversed=1", "no further than n = 261"],
    ["winners?n=0", "n must be a whole number from 1 on"],
    ["tree?n=5000", "the graph has more than 300 positions"],
    ["map?fixed=F_", "in the fixed pieces"],
    ["census?factor=2,5", "write a decimal as 2.5"],
    ["tree?n=60", "only the winning strategy, or a depth of 5"],
    [
      "map?x_last=300&y_last=300",
      "a total of 900 is too large; for fibonacci this page goes no further than a total of 429",
    ],
    ["lengths?n=429", "for fibonacci this page goes no further than n = 261"],
  ] as const) {
    await page.follow(link);
    await page.sees("#finding .fault", message);
    assert.doesNotMatch(await page.text("#finding"), /--|[xy]_last|\bto is\b|budget|solver/);
  }
});

pageTest("winners are in text, in a table and under the pointer", async (page) => {
  await page.open("winners?n=20&game=tribonacci");
  await page.sees("#finding figcaption", "A wins at 2, 3 and 6;");
  await page.sees("#finding figcaption", "B wins at 1, 4, 5 and 7 to 20.");
  assert.match(await page.saved("Save as CSV"), /^n,winner\n1,B\n2,A\n3,A\n4,B\n/);
  await page.driver
    .actions()
    .move({ origin: await page.sees("#finding path", "n = 6:") })
    .perform();
  await page.sees(".readout", "n = 6: A wins");
});

pageTest("a factor is shown as it was written, and a finding has a link", async (page) => {
  await page.open("census");
  await page.sees("#finding", "Factor 2 has");
  await page.fill("#census-form [type=range]", "2.35");
  await page.sees("#finding", "Factor 2.35 has");
  assert.doesNotMatch(await page.text("#finding"), /47\/20/);
  assert.equal(await page.copiedLink(), "census?v=2&factor=2.35&to=20000");
  await page.follow("nim?factor=2.35");
  await page.sees("#game-name", "nim with factor 2.35");
  await page.follow("nim-map?factor=47/20");
  await page.sees("#finding svg", "nim with factor 47/20");
});

pageTest("a saved picture has its whole title, its key and its winner", async (page) => {
  const seats = "A".repeat(30) + "B".repeat(30);
  await page.open("tree?n=5");
  for (const [link, ...words] of [
    ["tree?n=6", "fibonacci from 1⁶", "With A to move, B wins", "the mover loses"],
    [`tree?n=4&seats=${seats}`, `seats ${seats}) from 1⁴`, "to move, A wins", "a winning line"],
    [`winners?n=9&misere=1&seats=${seats}`, `(misère, seats ${seats})`, "Of 9 values of n"],
    ["tree?n=4&rules=1%2B1-%3E2", "your game from 1⁴", "The rules:1+1 -> 2"],
    ["winners?n=4&rules=1%2B1-%3E2", "Who wins your game", "The rules:1+1 -> 2"],
  ] as const) {
    await page.follow(link);
    await page.sees("#finding", words[0]);
    const drawn = await page.run(
      (svg) => {
        const file = new DOMParser().parseFromString(svg, "image/svg+xml");
        return [...file.querySelectorAll("text")].map((text) => text.textContent).join("");
      },
      await page.saved("Save as SVG"),
    );
    for (const part of words)
      assert.ok(drawn.replaceAll(" ", "").includes(part.replaceAll(" ", "")), part);
  }
});

framedTest(
  "a narrow chart keeps its figures, and errors come into sight",
  "census",
  async (page, resize) => {
    await page.sees("#finding text", "lag 8, growth 1.2321");
    await page.follow("winners?n=200&game=black-hole:3");
    await page.sees("#finding p", "Of 200 values of n, A wins 67 and B wins 133.");
    assert.ok(await isUncut(page, ".readout"));
    await page.run(() => scrollTo(0, 0));
    await page.fill("#winners-form [name=n]", "430");
    await page.fill("#winners-form select", "fibonacci");
    assert.ok(await isUncut(page, "#finding .fault"));

    await resize(960, 700);
    await page.follow("census");
    await page.sees("#finding text", "lag 8, growth 1.2321");
  },
);

framedTest("a graph can be seen whole, and zoomed", "tree?n=14", async (page) => {
  const width = async (): Promise<number> =>
    (await (await page.sees(".node rect")).getRect()).width;
  assert.ok(!(await isUncut(page, ".node")));
  await page.click(".zoom button", "Fit");
  await page.run(() => document.querySelector(".graph")?.scrollIntoView());
  assert.ok(await isUncut(page, ".node"));
  const whole = await width();
  await page.click(".zoom button", "+");
  assert.ok((await width()) > 1.2 * whole);
});

pageTest("a topic comes back as it was left, and is not solved again", async (page) => {
  await page.open("winners?n=20");
  await page.sees("#finding svg");
  await page.run(() => document.querySelector("#finding svg")?.classList.add("first-drawn"));
  await page.click(".topics a", "Nim map");
  await page.sees("#finding", "The mover loses");
  await page.click(".topics a", "Winners");
  await page.sees("#finding .first-drawn", "Of 20 values");
  assert.match(await page.link(), /n=20/);
});

pageTest("the newer games and nim's other rules can be explored", async (page) => {
  await page.open("census?allow=k!=t&to=40");
  await page.sees("#finding figcaption", "Rule k");
  await page.fill("#census-form [type=range]", "3");
  await page.sees("#finding figcaption", "Factor 3 has");
  for (const [link, text] of [
    ["nim-map?allow=k!=t", "last take"],
    ["winners?n=8&ordered=1", "Who wins fibonacci (ordered)"],
    ["winners?n=8&game=bergman", "Who wins bergman"],
    ["map?fixed=987&x_last=4&y_last=4", "The other pieces are 987"],
  ] as const) {
    await page.follow(link);
    await page.sees("#finding svg", text);
  }
});
