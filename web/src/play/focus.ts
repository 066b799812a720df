// Keeps the keyboard's place at the table, whose controls come and go with every move.
import { part } from "../dom";

let wasKeyLast = false;
addEventListener("keydown", () => (wasKeyLast = true), { capture: true });
addEventListener("pointerdown", () => (wasKeyLast = false), { capture: true });

/** After a tap, focusing a field would bring up a phone's keyboard. */
export function isUsingKeys(): boolean {
  return wasKeyLast;
}

/** On the table itself every shortcut works, and one Enter too many does nothing. */
export function focusTable(): void {
  part("table").focus({ preventScroll: true });
}

function moveControls(): HTMLElement[] {
  return [...part("board").querySelectorAll<HTMLElement>(".move, .amount input")].filter(isUsable);
}

function isUsable(control: Element): boolean {
  return control.getClientRects().length > 0 && !control.matches(":disabled");
}

/**
 * While there is no move to make, the focus waits on the status. So it does when a button beside the
 * board goes, as one Enter too many would otherwise make a move.
 */
export function keepingFocus(isSamePosition: boolean, redraw: () => void): void {
  const before = document.activeElement;
  const wasAtTable = wasKeyLast && part("table").contains(before);
  const wasMoving = before === part("status") || part("board").contains(before);
  const place = moveControls().findIndex((control) => control === before);
  redraw();
  if (!before || !wasAtTable || (before !== part("status") && isUsable(before))) return;
  const controls = wasMoving ? moveControls() : [];
  const twin = isSamePosition ? controls[place] : undefined;
  (twin ?? controls[0] ?? part("status")).focus({ preventScroll: true });
}
