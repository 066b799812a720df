// The built file, opened from disk. A test fails if the page throws, or tries to reach anything.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, error, type WebDriver, type WebElement } from "selenium-webdriver";
import { startBrowser, type Browser } from "./browser";

export const PAGE_PATH = resolve("../build/web/zeck.html");
const PAGE_URL = pathToFileURL(PAGE_PATH).href;
export const PHONE = { width: 360, height: 640 };
/** Only so that a broken page fails, and does not hang. */
const PATIENCE_MS = 60_000;
const POLL_MS = 25;

const scratch = mkdtempSync(join(tmpdir(), "zeck-page-"));

export function scratchFile(name: string, content: string): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

declare global {
  interface Window {
    faults?: string[];
    copied?: string;
  }
}

/** The clipboard cannot be read back in every engine, so what is written to it is noted. */
function watchPage(): void {
  const faults: string[] = (window.faults = []);
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) =>
    faults.push(`request: ${blockedURI}`),
  );
  const writeText = (text: string): Promise<void> => Promise.resolve(void (window.copied = text));
  Object.defineProperty(navigator, "clipboard", { value: { writeText } });
}

function shownElements(selector: string, text: string): Element[] {
  return [...document.querySelectorAll(selector)].filter(
    (found) =>
      found.getClientRects().length > 0 &&
      !found.closest("[inert]") &&
      found.textContent.replace(/\s+/g, " ").includes(text),
  );
}

export class Page {
  private readonly faults: string[] = [];

  constructor(
    readonly driver: WebDriver,
    private readonly isPhone: boolean,
  ) {}

  run<Result, Given extends unknown[]>(
    script: (...given: Given) => Result,
    ...given: Given
  ): Promise<Result> {
    return this.driver.executeScript<Result>(script, ...given);
  }

  /** Loads the file afresh. `link` is what follows the `#`. No window is as narrow as a phone. */
  async open(link = ""): Promise<void> {
    await this.leave();
    const url = link ? `${PAGE_URL}#${link}` : PAGE_URL;
    const frame = `<body style="margin: 0"><iframe src="${url.replaceAll("&", "&amp;")}" width=${PHONE.width} height=${PHONE.height} style="border: 0"></iframe>`;
    await this.driver.get(
      this.isPhone ? pathToFileURL(scratchFile("phone.html", frame)).href : url,
    );
    if (this.isPhone) await this.driver.switchTo().frame(0);
    await this.run(watchPage);
  }

  /** Changes the address of the page that is open. */
  async follow(link: string): Promise<void> {
    await this.driver.executeAsyncScript((hash: string, done: () => void) => {
      addEventListener("hashchange", () => done(), { once: true });
      location.hash = hash;
    }, link);
  }

  link(): Promise<string> {
    return this.run(() => location.hash.slice(1));
  }

  async copiedLink(): Promise<string> {
    await this.click("button", "Copy link");
    await this.sees("button", "Copied");
    return new URL(await this.run(() => window.copied ?? "")).hash.slice(1);
  }

  /** Gives what went wrong since the test began. */
  async leave(): Promise<string[]> {
    this.faults.push(...(await this.run(() => window.faults ?? [])));
    await this.driver.get("about:blank");
    return this.faults;
  }

  async until(what: string, holds: () => Promise<boolean>): Promise<void> {
    try {
      await this.driver.wait(holds, PATIENCE_MS, what, POLL_MS);
    } catch (cause) {
      throw new Error(`${what}; the page says:\n${await this.run(() => document.body.innerText)}`, {
        cause,
      });
    }
  }

  shown(selector: string, text = ""): Promise<WebElement[]> {
    return this.driver.executeScript<WebElement[]>(shownElements, selector, text);
  }

  async count(selector: string, text = ""): Promise<number> {
    return (await this.shown(selector, text)).length;
  }

  /** Waits until such an element shows the text. */
  async sees(selector: string, text = ""): Promise<WebElement> {
    let found: WebElement | undefined;
    await this.until(`no ${selector} shows “${text}”`, async () => {
      [found] = await this.shown(selector, text);
      return found !== undefined;
    });
    assert.ok(found);
    return found;
  }

  texts(selector: string): Promise<string[]> {
    return this.run(
      (all) =>
        [...document.querySelectorAll(all)].map((found) =>
          found.textContent.replace(/\s+/g, " ").trim(),
        ),
      selector,
    );
  }

  async text(selector: string): Promise<string> {
    return (await this.texts(selector)).join(" ");
  }

  /** The page may draw the element again between its being found and clicked. */
  async click(selector: string, text = ""): Promise<void> {
    try {
      await (await this.sees(selector, text)).click();
    } catch (cause) {
      if (!(cause instanceof error.StaleElementReferenceError)) throw cause;
      await this.click(selector, text);
    }
  }

  /** As pasting does. */
  async fill(selector: string, value: string): Promise<void> {
    await this.sees(selector);
    await this.run(
      (one, text) => {
        const field = document.querySelector<HTMLInputElement>(one);
        if (field) field.value = text;
        field?.dispatchEvent(
          new Event(field.matches("select") ? "change" : "input", { bubbles: true }),
        );
      },
      selector,
      value,
    );
  }

  value(selector: string): Promise<string | undefined> {
    return this.run((one) => document.querySelector<HTMLInputElement>(one)?.value, selector);
  }

  async press(...keys: string[]): Promise<void> {
    await this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  hasFocus(selector: string): Promise<boolean> {
    return this.run((one) => document.activeElement?.matches(one) ?? false, selector);
  }

  async chooseFile(path: string): Promise<void> {
    await this.driver.findElement(By.css("#certificate-file")).sendKeys(path);
  }

  drop(selector: string, name: string, content: string | Buffer): Promise<void> {
    return this.run(
      (one, fileName, bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], fileName));
        const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
        document.querySelector(one)?.dispatchEvent(drop);
      },
      selector,
      name,
      [...Buffer.from(content)],
    );
  }

  /** The text of the file that a link saves. */
  async saved(label: string): Promise<string> {
    const href = await (await this.sees("a[download]", label)).getAttribute("href");
    assert.ok(href);
    return decodeURIComponent(href.slice(href.indexOf(",") + 1));
  }

  /** Takes each of a person's turns until the game is over. */
  async playOut(takeTurn: () => Promise<void>): Promise<void> {
    for (;;) {
      await this.sees("#play:is([data-state=person], [data-state=over]):not([data-work])");
      if ((await this.count("#play[data-state=over]")) > 0) return;
      const before = await this.text("#last-move");
      await takeTurn();
      await this.until("no move was made", async () => (await this.text("#last-move")) !== before);
    }
  }
}

let browser: Promise<Browser> | undefined;

after(async () => {
  rmSync(scratch, { recursive: true });
  await (await browser)?.quit();
});

export function pageTest(name: string, body: (page: Page) => Promise<void>, isPhone = false): void {
  void test(name, async () => {
    const page = new Page((await (browser ??= startBrowser())).driver, isPhone);
    try {
      await body(page);
    } finally {
      await page.run(() => localStorage.clear());
    }
    assert.deepEqual(await page.leave(), []);
  });
}
