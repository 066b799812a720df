// Keys at the table: the shortcuts, and what must not make a second move.
import { part } from "../dom";

const SHORTCUTS: Record<string, string> = { u: "undo", r: "redo", h: "hints", p: "play-out" };
const HISTORY_STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export interface KeyActions {
  takeDigit: (digit: string) => void;
  /** Where it presses no control. */
  takeEnter: () => void;
  putBack: () => void;
  stepBy: (moves: number) => void;
}

/** They work everywhere but in the fields of the form for a new game. */
export function obeyKey(event: KeyboardEvent, actions: KeyActions): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target as Element;
  if (target.matches(".setup :is(select, input:not([type=checkbox]))")) return;
  const control = SHORTCUTS[event.key.toLowerCase()];
  const steps = target.closest("#history") ? HISTORY_STEPS[event.key] : undefined;
  const isDigit = /^\d$/.test(event.key) && !target.matches(".amount input");
  const isHeld =
    event.repeat && (isDigit || (event.key === "Enter" && target.closest("#table") !== null));
  if (control ?? steps ?? (isDigit || isHeld)) event.preventDefault();
  if (isHeld) return;
  if (control) part(control).click();
  else if (steps) actions.stepBy(steps);
  else if (isDigit) actions.takeDigit(event.key);
  else if (event.key === "Enter" && target === part("table")) actions.takeEnter();
  else if (event.key === "Escape") actions.putBack();
}
