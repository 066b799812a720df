// The play screens. A game is the fields of its address, and each change is a question to the
// library, whose answer gives the next fields and what to draw.
import { withDefaults, writeAddress } from "../address";
import { find, part } from "../dom";
import { fillForm, readForm } from "../forms";
import { dismissNotice, notify, notifyOf, WorkBar } from "../notices";
import type { Fields } from "../protocol";
import type { Screen } from "../screen";
import { Solver, Superseded } from "../solver";
import { HeapsBoard } from "./heaps";
import { showHistory, showReview, showSeats, showStatus } from "./panels";
import { PiecesBoard } from "./pieces";
import { isPersonsTurn, type Review, type View } from "./view";

/** Long enough to see the last move land. */
const COMPUTER_PAUSE_MS = 750;
const FIRST_PAUSE_MS = 250;

const PROGRESS: Fields = { seed: "", moves: "", at: "" };

function toggle(id: string): HTMLInputElement {
  return find(`#${id}`, HTMLInputElement);
}

function freshStart(): Fields {
  return { ...PROGRESS, seed: String(Math.floor(Math.random() * 1e6)) };
}

class PlayScreen implements Screen {
  private readonly form: HTMLFormElement;
  private readonly defaults: Fields;
  private fields: Fields;
  private view: View | undefined;
  private board: PiecesBoard | HeapsBoard | undefined;
  private isPaused = false;
  private timer: number | undefined;
  /** Whether the keyboard was on the board, and so should be given the next turn. */
  private wantsFocus = false;

  constructor(
    readonly tab: string,
    players: string,
    private readonly solver: Solver,
  ) {
    this.form = find(`#${tab}-setup`, HTMLFormElement);
    this.defaults = { ...readForm(this.form), players, ...PROGRESS };
    this.fields = { ...this.defaults, ...freshStart() };
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.begin({ ...this.fields, ...readForm(this.form) });
    });
  }

  open(linked: Fields): void {
    this.connectControls();
    this.board = undefined;
    part("table").dataset.state = "loading";
    fillForm(this.form, this.fields);
    void this.restore(linked);
  }

  close(): void {
    clearTimeout(this.timer);
    this.solver.abandon();
    document.onkeydown = null;
  }

  /** The linked game; failing that, the one that was here; failing that, the default. */
  private async restore(linked: Fields): Promise<void> {
    const isLink = Object.keys(linked).length > 0;
    const games = [() => this.fields, () => this.defaults];
    if (isLink) games.unshift(() => withDefaults(linked, this.defaults));
    for (const game of games) {
      try {
        this.accept(game(), await this.ask("play", game()));
        fillForm(this.form, this.fields);
        return;
      } catch (error) {
        if (error instanceof Superseded) return;
        notifyOf(error);
      }
    }
  }

  private begin(setup: Fields): void {
    const fields = { ...setup, ...freshStart() };
    this.send(fields, {}, () => {
      this.board = undefined;
      this.isPaused = false;
      writeAddress({ screen: this.tab, fields }, true);
      part("table").scrollIntoView({ block: "nearest", behavior: "smooth" });
    });
  }

  private ask<Answer>(question: string, fields: Fields): Promise<Answer> {
    const hints = toggle("hints").checked ? "1" : "";
    return this.solver.ask(question, { ...fields, family: this.tab, hints });
  }

  /** If the library refuses, or the work is cancelled, the game stays as it was. */
  private send(fields: Fields, action: Fields = {}, onAccept?: () => void): void {
    clearTimeout(this.timer);
    if (action.action !== "computer") dismissNotice();
    this.ask<View>("play", { ...fields, ...action }).then(
      (view) => {
        onAccept?.();
        this.accept(fields, view);
      },
      (error: unknown) => {
        if (error instanceof Superseded) return;
        notifyOf(error);
        this.isPaused = this.isComputersTurn();
        if (this.view && !this.view.hint) toggle("hints").checked = false;
        if (this.view) this.showPanels(this.view);
      },
    );
  }

  private accept(fields: Fields, view: View): void {
    const hasMoved = view.at !== this.view?.at && this.board !== undefined;
    this.view = view;
    this.fields = {
      ...fields,
      players: view.seats.map((seat) => seat.player).join("."),
      moves: view.moves,
      at: view.at < view.history.length ? String(view.at) : "",
    };
    writeAddress({ screen: this.tab, fields: this.fields });
    if (view.complaint !== null) notify(view.complaint);
    toggle("hints").checked = view.hint !== null;
    this.showBoard(view);
    this.showPanels(view);
    showReview(undefined, (at) => this.goTo(at));
    if (view.winner !== null) this.review();
    if (this.isComputersTurn() && !this.isPaused) {
      const move = (): void => this.send(this.fields, { action: "computer" });
      this.timer = window.setTimeout(move, hasMoved ? COMPUTER_PAUSE_MS : FIRST_PAUSE_MS);
    }
  }

  /** The computer waits while earlier moves are being looked at. */
  private isComputersTurn(): boolean {
    const view = this.view;
    return view?.winner === null && !isPersonsTurn(view) && view.at === view.history.length;
  }

  private review(): void {
    this.ask<Review>("review", this.fields).then(
      (review) => showReview(review, (at) => this.goTo(at)),
      (error: unknown) => notifyOf(error),
    );
  }

  private goTo(at: number): void {
    this.send({ ...this.fields, at: String(at) });
  }

  private showBoard(view: View): void {
    const holder = part("board");
    const active = document.activeElement;
    if (holder.contains(active)) this.wantsFocus = active?.matches(":focus-visible") ?? false;
    else if (active !== document.body) this.wantsFocus = false;

    const make = (move: string): void => {
      this.isPaused = false;
      this.send(this.fields, { action: "make", move });
    };
    if ("heaps" in view) {
      toggle("numeral").disabled = view.heaps.length > 1;
      const showsNumeral = (): boolean => toggle("numeral").checked;
      this.board ??= new HeapsBoard({ misere: this.fields.misere === "1", showsNumeral, make });
    } else {
      this.board ??= new PiecesBoard(view, make);
    }
    if (!holder.contains(this.board.root)) holder.replaceChildren(this.board.root);
    if (this.board instanceof HeapsBoard && "heaps" in view) this.board.show(view);
    if (this.board instanceof PiecesBoard && "terms" in view) this.board.show(view);

    const first = holder.querySelector<HTMLElement>("[data-first]");
    if (this.wantsFocus) first?.focus({ preventScroll: true });
  }

  private showPanels(view: View): void {
    const isWaiting = view.winner === null && !isPersonsTurn(view);
    const isMoving = this.isComputersTurn() && !this.isPaused;
    showSeats(view, (players) => this.send({ ...this.fields, players: players.join(".") }));
    showStatus(view, isMoving);
    showHistory(view, (at) => this.goTo(at));
    find("#undo", HTMLButtonElement).disabled = !view.can_undo;
    find("#redo", HTMLButtonElement).disabled = view.at === view.history.length;
    const hasPerson = view.seats.some((seat) => seat.player === "person");
    part("pause").hidden = !isWaiting || (isMoving && hasPerson);
    part("pause").textContent = isMoving ? "Pause" : "Play on";
    part("table").dataset.state = view.winner !== null ? "over" : isWaiting ? "computer" : "person";
  }

  private connectControls(): void {
    part("undo").onclick = () => this.send(this.fields, { action: "undo" });
    part("redo").onclick = () => this.send(this.fields, { action: "redo" });
    part("restart").onclick = () => this.begin(this.fields);
    part("pause").onclick = () => {
      this.isPaused = this.isComputersTurn() && !this.isPaused;
      this.send(this.fields, this.isPaused ? {} : { action: "computer" });
    };
    toggle("hints").onchange = toggle("numeral").onchange = () => this.send(this.fields);
    document.onkeydown = (event) => this.obeyKey(event);
  }

  private obeyKey(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches("select, input:not([type=checkbox])");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = { u: "undo", r: "redo", h: "hints" }[event.key.toLowerCase()];
    if (control) {
      part(control).click();
    } else if (/^[1-9]$/.test(event.key) && this.board instanceof PiecesBoard) {
      event.preventDefault();
      this.board.chooseNumber(Number(event.key));
    }
  }
}

function copyLink(): void {
  const control = part("copy-link");
  const say = (text: string): void => {
    control.textContent = text;
    setTimeout(() => (control.textContent = "Copy link"), 1600);
  };
  // Pages served without HTTPS have no clipboard.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(location.href))
    .then(
      () => say("Copied"),
      () =>
        notify("the browser keeps the clipboard closed; copy the address, which holds the game"),
    );
}

/** The person starts in a seat that can win. */
export function playScreens(): [string, Screen][] {
  const solver = new Solver(new WorkBar());
  part("copy-link").onclick = copyLink;
  return [
    ["zeckendorf", new PlayScreen("zeckendorf", "perfect.person", solver)],
    ["nim", new PlayScreen("nim", "person.perfect", solver)],
  ];
}
