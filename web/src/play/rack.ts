import type { PiecesView, Swap } from "./view";

/** What holds the pieces of a Zeckendorf game, in slots that can be picked. */
export interface Rack {
  readonly root: HTMLElement;
  /** With the move that led here from what it showed last, if one did. */
  show(view: PiecesView, swap: Swap | null): void;
  /** Lifts so many pieces of each slot, and lets only some slots be picked. */
  lift(picked: number[], canPick: (slot: number) => boolean): void;
}
