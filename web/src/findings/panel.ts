// The place where a finding appears, or the reason why there is none.
import { element, part } from "../dom";
import { apologyFor, messageOf } from "../notices";

/** It can be shown again as it was left. */
export interface Outcome {
  state: "found" | "none" | "rejected";
  content: HTMLElement[];
  scrolledTo?: number;
}

let shown: Outcome | undefined;

export function show(outcome: Outcome): void {
  shown = outcome;
  part("finding").replaceChildren(...outcome.content);
  part("finding").dataset.state = outcome.state;
  part("finding").setAttribute("aria-busy", "false");
  if (outcome.scrolledTo !== undefined) scrollTo(0, outcome.scrolledTo);
}

/** The browser cannot go back to a place in a finding, as that is not there yet. */
export function keepPlace(): void {
  if (shown) shown.scrolledTo = scrollY;
}

/** With no finding. */
export function showOnly(...content: HTMLElement[]): void {
  show({ state: "none", content });
}

export function showBusy(): void {
  part("finding").setAttribute("aria-busy", "true");
}

export function faultElement(error: unknown): HTMLElement {
  return element("p", { class: "fault", role: "alert" }, apologyFor(messageOf(error)));
}

/** On a phone the finding is below the form, and beside a long form it may have scrolled away. */
export function revealFinding(): void {
  const { top } = part("finding").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) part("finding").scrollIntoView();
}
