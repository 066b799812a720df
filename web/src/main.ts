// Shows the screen that the address names.
import { readAddress, type Address } from "./address";
import { part } from "./dom";
import { exploreScreens } from "./explore";
import { expandTemplates } from "./forms";
import { dismissNotice, notifyOf } from "./notices";
import { playScreens } from "./play/screen";
import type { Screen } from "./screen";

const HOME = "zeckendorf";

expandTemplates();
const screens = new Map<string, Screen>([...playScreens(), ...exploreScreens()]);
let shown: Screen | undefined;

function wantedAddress(): Address {
  try {
    const address = readAddress();
    if (screens.has(address.screen)) return address;
    if (address.screen !== "") {
      throw new Error(`this link is damaged: there is no page “${address.screen.slice(0, 40)}”`);
    }
  } catch (error) {
    notifyOf(error);
  }
  return { screen: HOME, fields: {} };
}

function route(): void {
  dismissNotice();
  const { screen, fields } = wantedAddress();
  shown?.close();
  shown = screens.get(screen);
  const current = [screen, shown?.tab];
  for (const only of document.querySelectorAll<HTMLElement>("[data-on]")) {
    only.hidden = !only.dataset.on?.split(" ").some((name) => current.includes(name));
  }
  for (const link of document.querySelectorAll<HTMLElement>("[data-tab]")) {
    if (current.includes(link.dataset.tab)) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  shown?.open(fields);
}

function setDark(isDark: boolean): void {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
setDark(prefersDark.matches);
prefersDark.addEventListener("change", () => setDark(prefersDark.matches));
part("theme").onclick = () => setDark(document.documentElement.dataset.theme !== "dark");
part("dismiss").onclick = dismissNotice;
addEventListener("hashchange", route);
route();
