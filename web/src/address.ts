// What is on the screen, kept in the address: `#nim?v=1&heaps=40&moves=1.2`.
import type { Fields } from "./protocol";

const VERSION = "1";

export interface Address {
  screen: string;
  fields: Fields;
}

export function readAddress(): Address {
  const [screen = "", ...query] = location.hash.slice(1).split("?");
  const { v = VERSION, ...fields } = Object.fromEntries(new URLSearchParams(query.join("?")));
  if (v !== VERSION) throw new Error("this link is damaged, or was made by a later version");
  return { screen, fields };
}

/** The defaults, overlaid with the link's fields, which must all be known. */
export function withDefaults(fields: Fields, defaults: Fields): Fields {
  const unknown = Object.keys(fields).find((key) => !Object.hasOwn(defaults, key));
  if (unknown === undefined) return { ...defaults, ...fields };
  throw new Error(`this link is damaged: it has a part called “${unknown.slice(0, 40)}”`);
}

/** A new entry in the browser's history lets Back return to what was there. */
export function writeAddress({ screen, fields }: Address, isNewEntry = false): void {
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  const query = new URLSearchParams([["v", VERSION], ...given]).toString();
  const hash = `#${screen}?${query.replace(/%(2C|2F|3A)/g, decodeURIComponent)}`;
  if (hash === location.hash) return;
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", hash);
  } catch {
    // Browsers limit how often the address may change. The next change catches up.
  }
}
