// The message that stays at the top of the screen, and the bar that shows long work.
import { find, part } from "./dom";
import type { Progress } from "./protocol";
import { Cancelled, Superseded, type Watcher } from "./solver";

const QUIET_MS = 350;

/** A message of the library's, which starts in lower case, as a sentence. */
export function apologyFor(message: string): string {
  return `Sorry, ${message}${/[.?]$/.test(message) ? "" : "."}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A button that follows a message's advice. */
export interface Offer {
  label: string;
  accept: () => void;
}

export function notify(message: string, offer?: Offer): void {
  part("notice-text").textContent = apologyFor(message);
  part("notice-offer").hidden = !offer;
  part("notice-offer").textContent = offer?.label ?? "";
  part("notice-offer").onclick = offer?.accept ?? null;
  part("notice").hidden = false;
}

export function notifyOf(error: unknown, offer?: Offer): void {
  if (error instanceof Superseded || error instanceof Cancelled) return;
  notify(messageOf(error), offer);
}

export function dismissNotice(): void {
  part("notice").hidden = true;
}

/** Appears only once work has gone on for a moment. */
export class WorkBar implements Watcher {
  /** Work that was left on another screen must not speak over that of this one. */
  private static latest: WorkBar | undefined;
  private readonly root = part("work");
  private readonly meter = find("progress", HTMLProgressElement, this.root);
  private timer: number | undefined;

  start(cancel: () => void): void {
    WorkBar.latest = this;
    this.root.hidden = true;
    this.advance({ task: "Working", done: 0, total: 0 });
    part("cancel").onclick = cancel;
    this.timer = window.setTimeout(() => {
      if (WorkBar.latest === this) this.root.hidden = false;
    }, QUIET_MS);
  }

  advance({ task, done, total }: Progress): void {
    if (WorkBar.latest !== this) return;
    const share = Math.min(done / total, 1);
    const figure = total > 0 ? `${Math.floor(share * 100)}%` : done.toLocaleString("en");
    part("work-text").textContent = done > 0 ? `${task}: ${figure}` : `${task}…`;
    if (total > 0) this.meter.value = share;
    else this.meter.removeAttribute("value");
  }

  stop(): void {
    clearTimeout(this.timer);
    if (WorkBar.latest === this) this.root.hidden = true;
  }
}
