// What of a finding can be seen.
import { pageTest, type Page } from "./page";

/** Whether all of each such element is on the screen, and inside every frame that scrolls. */
export async function isUncut(page: Page, selector: string): Promise<boolean> {
  await page.sees(selector);
  return page.run((all) => {
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return [...document.querySelectorAll(all)].every((found) => {
      const box = found.getBoundingClientRect();
      const frame = found.closest(".zoom-frame, .steps")?.getBoundingClientRect() ?? screen;
      return [screen, frame].every(
        ({ left, right, top, bottom }) =>
          box.left > left - 1 &&
          box.right < right + 1 &&
          box.top > top - 1 &&
          box.bottom < bottom + 1,
      );
    });
  }, selector);
}

/** Opens the link at the size of a phone, which the test can change. */
export function framedTest(
  name: string,
  link: string,
  body: (page: Page, resize: (width: number, height: number) => Promise<void>) => Promise<void>,
): void {
  const inFrame = async (page: Page): Promise<void> => {
    await page.open(link);
    await body(page, async (width, height) => {
      await page.driver.switchTo().defaultContent();
      await page.run((size) => Object.assign(document.querySelector("iframe") ?? {}, size), {
        width,
        height,
      });
      await page.driver.switchTo().frame(0);
      await page.until("the frame keeps its size", () =>
        page.run((wanted) => innerWidth === wanted, width),
      );
    });
  };
  pageTest(name, inFrame, true);
}
