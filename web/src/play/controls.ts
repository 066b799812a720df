// Controls that both boards use.
import { button, element, readable } from "../dom";
import type { Make, Repeatable, Value } from "./view";

const FIRST_AMOUNTS = 14;
const MARKS: Record<Value, string> = { wins: "✓", open: "–", loses: "✕" };

/** The value in a word and a sign, so that colour is never its only carrier. */
export function valueBadge(value: Value | undefined): HTMLElement | undefined {
  return value && element("span", { class: "badge" }, `${MARKS[value]} ${value}`);
}

/** Of making it the best number of times. Nothing unless that is known. */
export function bestValue({ amounts, most }: Repeatable): Value | undefined {
  const known: Value[] = String(amounts.length) === most ? ["wins", "open", "loses"] : ["wins"];
  return known.find((best) => amounts.some(({ value }) => value === best));
}

export interface AmountOptions {
  label: string;
  verb: string;
  choose: Make;
  preview: (amount: number) => void;
}

/**
 * A field for how many. The library judges what is typed. It is empty after a move, so that Enter
 * alone makes no other, and it keeps what is typed if that made no move.
 */
export class AmountForm {
  readonly root: HTMLFormElement;
  readonly input = element("input", { inputmode: "numeric", autocomplete: "off", required: true });
  private readonly label = element("span", { "aria-hidden": "true" });
  private readonly submit: HTMLElement;
  private move: Repeatable | undefined;

  constructor(private readonly options: AmountOptions) {
    const { input } = this;
    input.addEventListener("input", () => this.preview());
    input.addEventListener("focus", () => input.select());
    input.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.nudge(event.key === "ArrowUp" ? 1n : -1n);
    });
    const step = (name: string, sign: string, by: bigint): HTMLElement =>
      button({ class: "nudge", "aria-label": name, tabindex: -1 }, () => this.nudge(by), sign);
    this.submit = element("button", { class: "primary" }, options.verb);
    this.root = element(
      "form",
      { class: "amount" },
      this.label,
      step("One fewer", "−", -1n),
      input,
      step("One more", "+", 1n),
      this.submit,
    );
    this.root.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.choose();
    });
  }

  /** With no move, it waits for the person's turn. */
  offer(move: Repeatable | undefined): void {
    const range = move ? (move.range ?? `1 to ${readable(move.most)}`) : "on your turn";
    const label = `${this.options.label}, ${range}`;
    this.move = move;
    if (move) this.input.style.setProperty("--digits", String(move.most.length));
    this.label.textContent = label;
    this.input.setAttribute("aria-label", label);
    this.submit.setAttribute("aria-disabled", String(!move));
    this.preview();
  }

  /** Starts a new amount, wherever the focus was. */
  type(digits: string): void {
    this.input.value = digits;
    this.input.focus();
    this.input.setSelectionRange(digits.length, digits.length);
    this.preview();
  }

  private async choose(): Promise<void> {
    const { input } = this;
    const typed = input.value;
    input.value = "";
    if ((await this.options.choose(typed)) || input.value !== "") return;
    input.value = typed;
    input.select();
  }

  private preview(): void {
    this.options.preview(Number(this.input.value));
  }

  private nudge(by: bigint): void {
    const next = (/^\d+$/.test(this.input.value) ? BigInt(this.input.value) : 0n) + by;
    if (next >= 1n && next <= BigInt(this.move?.most ?? 0)) this.input.value = String(next);
    this.preview();
  }
}

/** A button for each of the first amounts and, with hints, for the first later ones that win. */
export function amountButtons({ amounts }: Repeatable, choose: Make): HTMLElement {
  const laterWins = amounts.slice(FIRST_AMOUNTS).filter(({ value }) => value === "wins");
  const offered = [...amounts.slice(0, FIRST_AMOUNTS), ...laterWins.slice(0, FIRST_AMOUNTS)];
  const buttons = offered.map(({ amount, value }) =>
    button(
      { "data-value": value ?? undefined, "aria-label": `${amount} ${value ?? ""}`, tabindex: -1 },
      () => void choose(amount),
      `${readable(amount)}${value === "wins" ? ` ${MARKS.wins}` : ""}`,
    ),
  );
  return element("div", { class: "amounts" }, ...buttons);
}
