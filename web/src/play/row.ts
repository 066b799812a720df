// A position of the ordered game: the pieces from left to right, each above its place.
import { button, element, movesThings } from "../dom";
import type { Rack } from "./rack";
import type { PiecesView, Swap } from "./view";

const ARRIVE_MS = 380;

export class Row implements Rack {
  readonly root = element("div", { class: "row", role: "group", "aria-label": "The row" });
  private tiles: HTMLButtonElement[] = [];
  private shown: string | undefined;

  constructor(private readonly onPick: (slot: number) => void) {}

  show({ terms, last }: PiecesView, swap: Swap | null): void {
    if (terms.join() === this.shown) return;
    this.shown = terms.join();
    this.tiles = terms.map((term, slot) => this.tile(term, slot, Boolean(last?.give[slot])));
    this.root.replaceChildren(...this.tiles);
    if (!swap || !movesThings()) return;
    for (const piece of this.root.querySelectorAll(".fresh .piece")) {
      piece.animate([{ translate: "0 -1.5rem", opacity: 0 }, {}], ARRIVE_MS);
    }
  }

  lift(picked: number[], canPick: (slot: number) => boolean): void {
    this.tiles.forEach((tile, slot) => {
      tile.setAttribute("aria-pressed", String(Boolean(picked[slot])));
      tile.disabled = !canPick(slot);
    });
  }

  /** A fresh piece was given by the last move. */
  private tile(term: number, slot: number, isFresh: boolean): HTMLButtonElement {
    return button(
      {
        class: isFresh ? "tile fresh" : "tile",
        style: `--hue: ${85 - 70 * Math.log(term)}`,
        "aria-label": `Place ${slot + 1}: a piece of ${term}`,
      },
      () => this.onPick(slot),
      element("span", { class: "piece" }, String(term)),
      element("span", { class: "place" }, String(slot + 1)),
    );
  }
}
