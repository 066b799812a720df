// A move in the library's notation, as it is said at the table.
import { typeset } from "../typeset";

/** It may stand alone or in a sentence. `->3` places a piece, and `@3` is a place in the row. */
export function spoken(text: string): string {
  return typeset(
    text
      .replace(/^->(?=\d)/, "Place ")
      .replace(/ plays ->(?=\d)/g, " places ")
      .replace(/ ->(?=\d)/g, " placing ")
      .replace(/\(-(?=\d)/g, "(−")
      .replace(/@(?=\d)/g, " at\u00a0"),
  );
}
