// Opens the built file from disk, and fails any test that meets an error or a network request.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, type BrowserContextOptions, type Page } from "playwright-core";

export const PAGE_PATH = resolve("../build/web/zeck.html");
const PAGE_URL = pathToFileURL(PAGE_PATH).href;

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export function pageTest(
  name: string,
  body: (page: Page) => Promise<void>,
  options: BrowserContextOptions = {},
): void {
  void test(name, async () => {
    const context = await browser.newContext({ offline: true, ...options });
    context.setDefaultTimeout(20_000);
    const faults: string[] = [];
    context.on("console", (message) => faults.push(`console: ${message.text()}`));
    context.on("weberror", (error) => faults.push(`error: ${error.error().message}`));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE_URL) && !/^(blob|data):/.test(url)) faults.push(`request: ${url}`);
    });
    try {
      await body(await context.newPage());
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** `link` is what follows the `#`. */
export async function open(page: Page, link = ""): Promise<void> {
  await page.goto(link ? `${PAGE_URL}#${link}` : PAGE_URL);
}

/** Waits until the element shows the text. */
export async function sees(page: Page, selector: string, text: string | RegExp): Promise<void> {
  await page.locator(selector, { hasText: text }).first().waitFor();
}

export async function tallies(page: Page): Promise<string[]> {
  return page.locator(".tally").allTextContents();
}
