import assert from "node:assert/strict";
import { pageTest, type Page } from "./page";
import { isUncut } from "./sight";

const ON_A_PHONE = true;
const LEAST_TEXT_PIXELS = 9.5;

function overflow(page: Page): Promise<number> {
  return page.run(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
}

pageTest(
  "on a phone the rules and the pieces are in sight",
  async (page) => {
    await page.open("zeckendorf?n=10000&reversed=1&players=person.person");
    await page.sees('.rod[data-term="6765"] .bead');
    assert.ok(await isUncut(page, "#rules-goal, .rod"));
    assert.equal(await overflow(page), 0);
    await page.click("#rules summary");
    assert.ok(await isUncut(page, "#lesson > :first-child"));
  },
  ON_A_PHONE,
);

pageTest(
  "on a phone the result comes into sight",
  async (page) => {
    await page.open("nim?heaps=390&cap=inf");
    await page.fill(".amount input", "391");
    await page.run(() => document.querySelector(".amount")?.scrollIntoView({ block: "center" }));
    assert.ok(await isUncut(page, "#status, #last-move, .amount"));
    await page.click(".amount .primary");
    assert.ok(await isUncut(page, "#notice"));
    assert.ok(!(await isUncut(page, "#game-name")), "the notice took the page to its top");
    await page.fill(".amount input", "390");
    await page.click(".amount .primary");
    await page.sees("#status", "You win");
    assert.ok(await isUncut(page, "#status, #ending"));

    await page.follow("map");
    await page.sees("#finding svg");
    await page.fill("#map-form [name=x_last]", "9");
    await page.click("#map-form .primary");
    await page.sees("#finding", "of these 250 positions");
    assert.ok(await isUncut(page, "#finding h4"));
  },
  ON_A_PHONE,
);

pageTest(
  "on a phone every picture's text can be read",
  async (page) => {
    await page.open("rules");
    await page.sees("#reading button");
    assert.equal(await overflow(page), 0);
    for (const link of ["winners", "tree", "map", "lengths", "nim-map", "census", "prove"]) {
      await page.follow(link);
      await page.sees("#finding[data-state=found] svg text");
      const smallest = await page.run(() => {
        const shown = [...document.querySelectorAll<SVGTextElement>("#finding svg text")].filter(
          (text) => text.closest("div")?.offsetParent,
        );
        const pixels = (text: SVGTextElement): number => {
          const svg = text.ownerSVGElement;
          return svg
            ? (Number(text.getAttribute("font-size")) * svg.getBoundingClientRect().width) /
                svg.viewBox.baseVal.width
            : 0;
        };
        return shown.length > 0 ? Math.min(...shown.map(pixels)) : 0;
      });
      assert.ok(smallest >= LEAST_TEXT_PIXELS, `${link} has text of ${smallest} pixels`);
      assert.equal(await overflow(page), 0, link);
    }
  },
  ON_A_PHONE,
);

pageTest(
  "on a phone the toolbar does not rise while the computer is to move",
  async (page) => {
    const top = (selector: string): Promise<number | undefined> =>
      page.run((one) => document.querySelector<HTMLElement>(one)?.offsetTop, selector);
    // The computer waits at an earlier move.
    await page.open("zeckendorf?n=60&players=person.person&moves=1.1.1.1.1.1.2.2.1&at=8");
    await page.sees("#last-move", "Move 8:");
    assert.notEqual(await top(".move:first-child"), await top(".move:last-child"));
    const before = await top(".toolbar");
    await page.fill('[aria-label="Who plays A"]', "perfect");
    await page.sees("#play[data-state=computer]");
    assert.equal(await top(".toolbar"), before);
  },
  ON_A_PHONE,
);

pageTest(
  "on a phone the new boards fit, and a hint or a fault is in sight",
  async (page) => {
    await page.open(`rules?rules=${encodeURIComponent("#\n".repeat(40) + "1+")}`);
    assert.ok(await isUncut(page, "#remarks .fault"));
    await page.follow("zeckendorf?n=16&ordered=1&players=person.person");
    await page.click(".tile");
    await page.press("h");
    await page.sees("#hint", "can force a win");
    assert.ok(await isUncut(page, "#status, #hint"));
    for (const [link, name] of [
      ["zeckendorf?n=100&ordered=1", "n = 100"],
      ["zeckendorf?n=10000&game=bergman&moves=1.1", "bergman"],
      ["nim?heaps=1e40", "nim"],
    ] as const) {
      await page.follow(`${link}&players=person.person`);
      await page.sees("#game-name", name);
      assert.equal(await overflow(page), 0, link);
    }
  },
  ON_A_PHONE,
);
