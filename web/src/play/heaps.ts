// The board of nim. Counters lie in one tray for each piece of the heap's numeral, and are taken
// from the small end, so that the winning take is the last tray.
import { element, movesThings, range, readable } from "../dom";
import { amountButtons, AmountForm } from "./controls";
import {
  hasPerson,
  isPersonsTurn,
  type Heap,
  type HeapsView,
  type Make,
  type Numeral,
  type Value,
} from "./view";

const MAX_COUNTERS_DRAWN = 400;
/** More than this would stutter on a phone. */
const MAX_COUNTERS_MOVED = 200;
const LEAVE_MS = 320;
const REGROUP_MS = 420;

export interface HeapsOptions {
  misere: boolean;
  showsNumeral: () => boolean;
  make: Make;
}

/** One heap. Its counters keep their elements from move to move, so they can be seen to regroup. */
class HeapPanel {
  readonly root = element("div", { class: "heap" });
  readonly amount: AmountForm;
  private readonly title = element("p", { class: "heap-title" });
  private readonly trays = element("div", { class: "trays", "aria-hidden": "true" });
  private isDrawn = false;
  private readonly counters: HTMLElement[] = [];
  /** Those that the person may make, each with its value if there are hints. */
  private takes = new Map<number, Value | null>();

  constructor(
    private readonly number: number | undefined,
    private readonly options: HeapsOptions,
  ) {
    this.amount = new AmountForm({
      label: number === undefined ? "Counters" : `Counters from heap ${number}`,
      verb: "Take",
      choose: (amount) => this.take(amount),
      preview: (amount) => this.preview(amount),
    });
    this.root.append(this.title, this.trays, element("div", { class: "moves" }, this.amount.root));
    this.trays.addEventListener("pointerover", (event) => this.preview(this.takeAt(event)));
    this.trays.addEventListener("pointerleave", () => this.preview(0));
    this.trays.addEventListener("click", (event) => {
      if (this.takeAt(event) > 0) void this.take(String(this.takeAt(event)));
    });
  }

  sizeFor(largest: number): void {
    this.isDrawn = largest <= MAX_COUNTERS_DRAWN;
    this.trays.hidden = !this.isDrawn;
    this.trays.dataset.size = largest > 150 ? "small" : largest > 60 ? "medium" : "large";
    this.counters.length = 0;
  }

  show(heap: Heap, view: HeapsView): void {
    const canMove = isPersonsTurn(view);
    const numeral = this.options.showsNumeral() ? heap.numeral : undefined;
    const legal = canMove ? heap.amounts : [];
    this.takes = new Map(legal.map(({ amount, value }) => [Number(amount), value]));
    this.title.replaceChildren(
      this.number === undefined ? "" : `Heap ${this.number}: `,
      element("strong", {}, readable(heap.size)),
      numeral ? this.sum(heap.size, numeral) : "",
      heap.size !== "0" && heap.most === "0" ? ", of which none may be taken" : "",
    );
    if (this.isDrawn) this.layCounters(Number(heap.size), numeral);
    this.root.querySelector(".amounts")?.remove();
    if (!this.isDrawn && legal.length > 0)
      this.amount.root.before(amountButtons(heap, (amount) => this.take(amount)));
    this.amount.root.hidden = heap.most === "0" || !hasPerson(view);
    this.amount.offer(canMove ? heap : undefined);
  }

  private sum(size: string, numeral: Numeral): string {
    const pieces = numeral.pieces.map(readable);
    if (numeral.left_out > 0) pieces.unshift("…");
    if (this.options.misere && size !== "0") pieces.unshift("the last counter");
    return pieces.length > 1 ? ` = ${pieces.join(" + ")}` : "";
  }

  private take(amount: string): Promise<boolean> {
    return this.options.make(this.number === undefined ? amount : `${amount} from ${this.number}`);
  }

  /** The take that ends at the counter under the pointer, or 0 if that is not legal. */
  private takeAt(event: Event): number {
    const take = this.counters.length - this.counters.indexOf(event.target as HTMLElement);
    return this.takes.has(take) ? take : 0;
  }

  private preview(take: number): void {
    const first = this.takes.has(take) ? this.counters.length - take : Infinity;
    this.counters.forEach((counter, index) => counter.classList.toggle("chosen", index >= first));
  }

  private layCounters(size: number, numeral: Numeral | undefined): void {
    const before = new Map(this.counters.map((one) => [one, one.getBoundingClientRect()]));
    const gone = this.counters.splice(size);
    const added = range(size - this.counters.length).map(() => element("span"));
    this.counters.push(...added);
    this.counters.forEach((counter, index) => {
      const take = size - index;
      const isLegal = this.takes.has(take);
      const value = this.takes.get(take);
      counter.className = isLegal ? "counter legal" : "counter";
      counter.textContent = isLegal ? String(take) : "";
      counter.title = isLegal ? `Take ${take}${value ? `: ${value}` : ""}` : "";
      if (value) counter.dataset.value = value;
      else delete counter.dataset.value;
    });
    this.trays.replaceChildren(...this.filledTrays(numeral));
    if (movesThings() && before.size > 0 && size <= MAX_COUNTERS_MOVED) this.animate(before, gone);
  }

  private filledTrays(numeral: Numeral | undefined): HTMLElement[] {
    const waiting = [...this.counters];
    const tray = (count: number, label?: string): HTMLElement =>
      element(
        "div",
        { class: label ? "tray labelled" : "tray" },
        element(
          "div",
          {
            style: `--columns: ${Math.min(count, Math.ceil(Math.sqrt(count * (label ? 1.5 : 4))))}`,
          },
          ...waiting.splice(0, count),
        ),
        label && element("span", { class: "term" }, label),
      );
    if (waiting.length === 0) return [];
    if (!numeral) return [tray(waiting.length)];
    const last = this.options.misere ? [tray(1, "last")] : [];
    return [...last, ...numeral.pieces.map((piece) => tray(Number(piece), piece))];
  }

  private animate(before: Map<HTMLElement, DOMRect>, gone: HTMLElement[]): void {
    const frame = this.root.getBoundingClientRect();
    for (const old of this.trays.getAnimations({ subtree: true })) old.cancel();
    const after = this.counters.map((counter) => counter.getBoundingClientRect());
    this.counters.forEach((counter, index) => {
      const [from, to] = [before.get(counter), after[index]];
      if (from && from.x === to?.x && from.y === to.y) return;
      const start =
        from && to
          ? { transform: `translate(${from.x - to.x}px, ${from.y - to.y}px)` }
          : { transform: "translateY(-30px)", opacity: 0 };
      const delay = gone.length > 0 ? LEAVE_MS / 2 : 0;
      counter.animate([start, {}], {
        duration: REGROUP_MS,
        delay,
        easing: "ease",
        fill: "backwards",
      });
    });
    for (const counter of gone) {
      const box = before.get(counter) ?? frame;
      counter.className = "counter leaving";
      counter.style.cssText = `left: ${box.x - frame.x}px; top: ${box.y - frame.y}px; --counter: ${box.width}px`;
      this.root.append(counter);
      const flight = counter.animate({ transform: "translateY(-46px)", opacity: 0 }, LEAVE_MS);
      flight.onfinish = flight.oncancel = () => counter.remove();
    }
  }
}

export class HeapsBoard {
  readonly root = element("div", { class: "heaps" });
  private readonly panels: HeapPanel[];
  private largest = -1;
  /** The last that the person clicked or typed in. */
  private touched: HeapPanel | undefined;

  constructor({ heaps }: HeapsView, options: HeapsOptions) {
    this.panels = heaps.map(
      (_, index) => new HeapPanel(heaps.length > 1 ? index + 1 : undefined, options),
    );
    for (const panel of this.panels) {
      this.root.append(panel.root);
      for (const event of ["pointerdown", "focusin"])
        panel.root.addEventListener(event, () => (this.touched = panel));
    }
  }

  takeDigit(digit: string): void {
    this.amountInUse()?.type(digit);
  }

  /** With a digit or an Enter that came before the board was there. */
  catchUp(key: string): void {
    const amount = this.amountInUse();
    if (key !== "Enter") amount?.type(amount.input.value + key);
    else if (amount?.input.value) amount.root.requestSubmit();
  }

  show(view: HeapsView): void {
    // The counters are sized afresh if an undo brings back more than were first seen, and when a
    // heap becomes small enough to draw.
    const largest = Math.max(...view.heaps.map((heap) => Number(heap.size)));
    if (
      largest > this.largest ||
      (this.largest > MAX_COUNTERS_DRAWN && largest <= MAX_COUNTERS_DRAWN)
    ) {
      this.largest = largest;
      for (const panel of this.panels) panel.sizeFor(largest);
    }
    view.heaps.forEach((heap, index) => this.panels[index]?.show(heap, view));
  }

  private amountInUse(): AmountForm | undefined {
    const open = this.panels.filter(({ amount }) => !amount.root.hidden);
    return (open.find((panel) => panel === this.touched) ?? open[0])?.amount;
  }
}
