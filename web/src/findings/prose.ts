// The library writes for a terminal, where indented lines are a list or a table.
import { element } from "../dom";
import { withPowers } from "../typeset";

const ITEM = /^ +(\d+\.|-) /;

/** Columns begin where the first row's do. That row is a heading unless it holds a figure. */
function table(rows: string[]): HTMLElement {
  const [first = ""] = rows;
  const starts = [...first.matchAll(/(?<= {2})\S/g)].map(({ index }) => index);
  const row = (line: string, place: number): HTMLElement => {
    const tag = place === 0 && !/\d/.test(line) ? "th" : "td";
    const cells = starts.map((start, column) => line.slice(start, starts[column + 1]).trim());
    return element("tr", {}, ...cells.map((cell) => element(tag, {}, ...withPowers(cell))));
  };
  return element("div", { class: "rows" }, element("table", {}, ...rows.map(row)));
}

function indented(lines: string[]): HTMLElement {
  const mark = ITEM.exec(lines[0] ?? "")?.[1];
  if (mark === undefined) return table(lines);
  const items = lines.map((line) => element("li", {}, ...withPowers(line.replace(ITEM, ""))));
  return element(mark === "-" ? "ul" : "ol", {}, ...items);
}

/** Each line that is not indented is a paragraph. */
export function proseElements(text: string): HTMLElement[] {
  const blocks = text.match(/^ .*(\n .*)*|^.+/gm) ?? [];
  return blocks.map((block) =>
    block.startsWith(" ")
      ? indented(block.split("\n"))
      : element("p", { class: /^[\d ]+$/.test(block) && "numbers" }, ...withPowers(block)),
  );
}

/** The same for a text whose paragraphs have been broken into lines. */
export function passageElements(text: string): HTMLElement[] {
  return proseElements(text.replace(/(?<=^\S.*)\n(?=\S)/gm, " "));
}
