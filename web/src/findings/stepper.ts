// One part of a proof, as numbered steps beside a picture. All of it fits on the screen at once.
import { button, element } from "../dom";
import { withPowers } from "../typeset";
import { GraphPicture } from "./graph";
import type { ProofPart } from "./types";

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

export class Stepper {
  readonly root: HTMLElement;
  private readonly picture: GraphPicture | undefined;
  private readonly items: HTMLElement[];
  private readonly list: HTMLElement;
  private readonly count = element("span", { class: "step-count" });
  private readonly back = button({ class: "step-back" }, () => this.goTo(this.index - 1), "Back");
  private readonly next = button(
    { class: "step-next primary" },
    () => this.goTo(this.index + 1),
    "Next step",
  );
  private index = 0;

  constructor(private readonly part: ProofPart) {
    this.picture = part.graph ? new GraphPicture(part.graph) : undefined;
    this.items = part.steps.map(({ text, depth }, index) => {
      const item = element(
        "li",
        { style: `--depth: ${depth}` },
        element("b", {}, `(${index + 1})`),
        element("span", {}, ...withPowers(text)),
      );
      item.addEventListener("click", () => this.goTo(index));
      return item;
    });
    this.list = element("ol", { class: "steps" }, ...this.items);
    const controls = element("div", { class: "actions" }, this.back, this.next, this.count);
    controls.addEventListener("keydown", (event) => {
      const by = KEY_STEPS[event.key];
      if (by === undefined) return;
      event.preventDefault();
      this.goTo(this.index + by);
    });
    // The buttons come last, so that whoever has scrolled down to them sees the rest.
    this.root = element(
      "div",
      { class: "stepper" },
      element("div", { class: "stage" }, this.list, this.picture?.root),
      controls,
    );
    new ResizeObserver(() => this.centreStep()).observe(this.list, { box: "border-box" });
    this.show(0);
  }

  private goTo(index: number): void {
    this.show(index);
    this.root.scrollIntoView({ block: "nearest" });
  }

  private show(index: number): void {
    const step = this.part.steps[index];
    if (!step) return;
    this.items[this.index]?.removeAttribute("aria-current");
    this.index = index;
    this.items[index]?.setAttribute("aria-current", "step");
    this.centreStep();
    this.count.textContent = `Step ${index + 1} of ${this.items.length}`;
    // A button that is truly disabled would lose the keyboard's focus.
    this.back.setAttribute("aria-disabled", String(index === 0));
    this.next.setAttribute("aria-disabled", String(index === this.items.length - 1));
    this.picture?.showStep(index, step);
  }

  private centreStep(): void {
    const { offsetTop = 0, offsetHeight = 0 } = this.items[this.index] ?? {};
    this.list.scrollTop = offsetTop - Math.max(this.list.clientHeight - offsetHeight, 0) / 2;
  }
}
