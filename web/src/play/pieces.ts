// The board of a Zeckendorf game. A move is made by picking its pieces, or by its button.
import { button, element } from "../dom";
import { Abacus } from "./abacus";
import { amountButtons, AmountForm, bestValue, valueBadge } from "./controls";
import { isUsingKeys } from "./focus";
import { spoken } from "./notation";
import type { Rack } from "./rack";
import { Row } from "./row";
import { isPersonsTurn, type Choice, type Make, type PiecesView } from "./view";

function size(counts: number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}

function takes(choice: Choice, picked: number[]): boolean {
  return picked.every((count, place) => count <= (choice.take[place] ?? 0));
}

/** A move that takes nothing is picked by the rod that it adds to. */
function places({ take, give }: Choice, slot: number): boolean {
  return size(take) === 0 && size(give) === give[slot];
}

export class PiecesBoard {
  readonly root: HTMLElement;
  private readonly rack: Rack;
  private readonly caption = element("p", { class: "caption" });
  private readonly prompt = element("p", { class: "prompt" });
  private readonly moves = element("div", { class: "moves", role: "group", "aria-label": "Moves" });
  private picked: number[] = [];
  /** The move, from 0, for which the number of times is being asked. */
  private asking: { index: number; form: AmountForm } | undefined;

  constructor(
    private view: PiecesView,
    private readonly make: Make,
  ) {
    this.rack = new (view.is_row ? Row : Abacus)((slot) => this.pick(slot));
    this.root = element("div", {}, this.caption, this.rack.root, this.prompt, this.moves);
  }

  show(view: PiecesView): void {
    this.caption.textContent = view.caption;
    this.rack.show(view, view.at === this.view.at + 1 ? view.last : null);
    const asking = view.at === this.view.at ? this.asking : undefined;
    this.view = view;
    this.asking = undefined;
    this.offer([]);
    const choice = asking && this.choices()[asking.index];
    if (choice) this.askTimes(choice, asking.form.input.value);
  }

  /** A digit is the number of a move, and then the number of times. */
  takeDigit(digit: string): void {
    if (this.asking) {
      this.asking.form.type(digit);
      return;
    }
    const choice = this.choices()[Number(digit) - 1];
    if (choice) this.choose(choice);
  }

  putBack(): void {
    this.offer([]);
  }

  private choices(): Choice[] {
    return isPersonsTurn(this.view) ? this.view.choices : [];
  }

  private pick(place: number): void {
    const placing = this.choices().find((choice) => places(choice, place));
    if (placing && !this.choices().some((choice) => choice.take[place])) {
      this.choose(placing);
      return;
    }
    const withOneMore = (counts: number[]): number[] =>
      this.view.terms.map((_, index) => (counts[index] ?? 0) + (index === place ? 1 : 0));
    const fitting = (counts: number[]): Choice[] =>
      this.choices().filter((choice) => takes(choice, counts));

    let picked = withOneMore(this.picked);
    // A piece that fits no move starts afresh, or puts back the ones lifted from its own rod.
    if (fitting(picked).length === 0) picked = this.picked[place] ? [] : withOneMore([]);
    const [only, other] = fitting(picked);
    if (only && !other && size(picked) >= Math.min(size(only.take), 2)) this.choose(only);
    else this.offer(picked);
  }

  private choose(choice: Choice): void {
    if (choice.most === "1") {
      void this.make(String(this.view.choices.indexOf(choice) + 1));
      return;
    }
    const form = this.askTimes(choice, "1");
    if (isUsingKeys() || matchMedia("(hover: hover)").matches) form.input.focus();
  }

  private askTimes(choice: Choice, typed: string): AmountForm {
    const index = this.view.choices.indexOf(choice);
    const choose = (times: string): Promise<boolean> => this.make(`${index + 1}x${times}`);
    const lift = (times: number): void => this.lift(choice.take.map((count) => count * times));
    const form = new AmountForm({ label: "Times", verb: "Play", choose, preview: lift });
    this.picked = [];
    this.asking = { index, form };
    this.prompt.textContent = `How many times at once do you play ${spoken(choice.name)}?`;
    form.input.value = typed;
    form.offer(choice);
    form.root.append(button({}, () => this.offer([]), "Back"));
    this.moves.replaceChildren(amountButtons(choice, choose), form.root);
    return form;
  }

  private lift(counts: number[]): void {
    this.rack.lift(counts, (slot) =>
      this.choices().some((choice) => Boolean(choice.take[slot]) || places(choice, slot)),
    );
  }

  private invitation(): string {
    if (this.choices().length === 0) return "";
    if (size(this.picked) > 0) return "Pick another piece, or one of the moves that are left.";
    if (this.choices().every(({ take }) => size(take) === 0)) return "Pick a rod, or a move.";
    return `Pick ${this.view.is_row ? "neighbours" : "the pieces to swap"}, or a move.`;
  }

  private offer(picked: number[]): void {
    const hadFocus = this.moves.contains(document.activeElement);
    const focused = this.asking?.index ?? 0;
    this.asking = undefined;
    this.picked = picked;
    this.lift(picked);
    this.prompt.textContent = this.invitation();
    this.moves.replaceChildren(...this.choices().map((choice) => this.moveButton(choice)));
    if (hadFocus) this.moves.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  }

  private moveButton(choice: Choice): HTMLElement {
    const value = bestValue(choice);
    const number = this.view.choices.indexOf(choice) + 1;
    const made = button(
      {
        class: takes(choice, this.picked) ? "move" : "move unfit",
        "data-value": value,
      },
      () => this.choose(choice),
      number <= 9 && element("kbd", { "aria-hidden": "true" }, String(number)),
      spoken(choice.name),
      valueBadge(value),
    );
    made.addEventListener("pointerenter", () => this.lift(choice.take));
    made.addEventListener("pointerleave", () => this.lift(this.picked));
    return made;
  }
}
