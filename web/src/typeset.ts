// The library's plain notation, as it is printed in mathematics.
import { element } from "./dom";

function withSigns(text: string): string {
  return text
    .replace(/(?<! )->(?!\w)(\{\})?/g, "->nothing")
    .replace(/ -> +(?=for )/g, " -> nothing ")
    .replace(/ *-> */g, "\u00a0→\u00a0")
    .replaceAll(">=", "≥")
    .replaceAll("<=", "≤");
}

/** Several alike are written as under the rods, since a power in a move reads as arithmetic. */
export function typeset(text: string): string {
  return withSigns(text).replace(/\^(\d+)/g, "\u00a0(×$1)");
}

/** A proof writes its positions with raised counts, as its picture does. */
export function withPowers(text: string): (HTMLElement | string)[] {
  return withSigns(text)
    .split(/\^(\*|\d+|[a-z]\b(?!\()|\{[^}]*\})/)
    .map((piece, index) => (index % 2 ? element("sup", {}, piece.replace(/[{}]/g, "")) : piece));
}
