// The play screens. A game is the fields of its address, and each change is a question to the
// library, whose answer gives the next fields and what to draw.
import { withDefaults, writeAddress, type Address } from "../address";
import { find, movesThings, part } from "../dom";
import { fillForm, readForm } from "../forms";
import { dismissNotice, notify, notifyOf, WorkBar, type Offer } from "../notices";
import type { Fields } from "../protocol";
import type { Screen } from "../screen";
import { copyLink } from "../share";
import { Refused, Solver, Superseded } from "../solver";
import { focusTable } from "./focus";
import { offerReview, showReview } from "./panels";
import { Table, type Actions } from "./table";
import { isPersonsTurn, type Review, type View } from "./view";

/** Long enough to see the last move land. */
const COMPUTER_PAUSE_MS = 750;
const FIRST_PAUSE_MS = 250;

const PROGRESS: Fields = { seed: "", moves: "", at: "" };

/** To open a link, to start a new game, to change the one in hand, or only to draw it again. */
type Work = "restore" | "begin" | "change" | "refresh";

function freshStart(): Fields {
  return { ...PROGRESS, seed: String(Math.floor(Math.random() * 1e6)) };
}

/** With fewer seats, a person whose seat has gone takes the last one. */
function reseated({ players = "", seats = "AB" }: Fields): string {
  const kept = players.split(".").slice(0, seats.length);
  if (players.includes("person") && !kept.includes("person")) kept[kept.length - 1] = "person";
  return kept.join(".");
}

class PlayScreen implements Screen, Actions {
  private readonly form: HTMLFormElement;
  private readonly defaults: Fields;
  /** Of the last game that was shown. */
  private fields: Fields;
  /** What the address asked for. */
  private wanted: Fields;
  private view: View | undefined;
  private work: Work | undefined;
  /** What was asked for meanwhile. It waits, as a new question would drop the work in hand. */
  private queue: (() => void)[] = [];
  /** The address holds more than could be opened, so it is kept to be mended. */
  private isLinkDamaged = false;
  private isPaused = false;
  private timer: number | undefined;

  constructor(
    private readonly family: string,
    readonly tab: string,
    players: string,
    private readonly solver: Solver,
    private readonly table: Table,
  ) {
    this.form = find(`#${family}-setup`, HTMLFormElement);
    this.defaults = { ...readForm(this.form), players, ...PROGRESS };
    this.fields = this.wanted = { ...this.defaults, ...freshStart() };
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.beginAsInForm();
    });
  }

  open(linked: Fields): void {
    this.wanted =
      Object.keys(linked).length > 0 ? withDefaults(linked, this.defaults) : this.fields;
    fillForm(this.form, this.wanted);
    this.table.handTo(this);
    this.retry();
  }

  close(): void {
    clearTimeout(this.timer);
    this.solver.abandon();
    this.table.handTo(undefined);
  }

  retry(): void {
    this.view = undefined;
    this.table.showNoGame("loading");
    void this.send("restore", this.wanted);
  }

  defer(act: () => void): boolean {
    const isOpening = this.work === "restore" || this.work === "begin";
    if (isOpening) this.queue.push(act);
    return isOpening;
  }

  restart(): void {
    if (this.isAtPlay()) void this.begin(this.fields);
  }

  /** It was chosen on the board as it stands, so it cannot wait for a change. */
  async make(move: string): Promise<boolean> {
    if (this.work !== undefined && this.work !== "refresh") return false;
    if (!this.view || !isPersonsTurn(this.view)) return false;
    this.isPaused = false;
    return this.send("change", { ...this.fields, action: "make", move });
  }

  playOut(): void {
    this.change(() => {
      this.isPaused = false;
      return { action: "play-out" };
    });
  }

  goTo(at: (view: View) => number): void {
    this.change((view) => ({ at: String(at(view)) }));
  }

  seat(players: string[]): void {
    this.change(() => ({ players: players.join(".") }));
  }

  step(action: "undo" | "redo"): void {
    this.change(() => ({ action }));
  }

  togglePause(): void {
    const pauses = this.isComputerMoving();
    this.change((view): Fields => {
      this.isPaused = pauses;
      return pauses || view.winner !== null || isPersonsTurn(view) ? {} : { action: "computer" };
    });
  }

  refresh(): void {
    if (this.work !== undefined && this.work !== "refresh") this.queue.push(() => this.refresh());
    else if (this.view) void this.send("refresh", this.fields);
  }

  copyLink(): void {
    void copyLink(part("copy-link"), this.address());
  }

  private address(): Address {
    return { screen: this.family, fields: this.fields };
  }

  private isAtPlay(): boolean {
    return this.view !== undefined && this.work !== "begin";
  }

  private begin(setup: Fields): Promise<boolean> {
    return this.send("begin", { ...setup, ...freshStart() });
  }

  /** The keyboard goes to the table, and comes back if the form needs mending. */
  private async beginAsInForm(): Promise<void> {
    // The players of a link count while it is still being opened.
    const before = this.work === "restore" ? this.wanted : this.fields;
    const setup = { ...before, ...readForm(this.form) };
    // With no players given, a strategy takes the side that wins at the new n.
    const players = this.family === "strategy" ? "" : reseated(setup);
    const field = document.activeElement;
    focusTable();
    const hasBegun = await this.begin({ ...setup, players });
    if (!hasBegun && field instanceof HTMLElement && document.activeElement === part("table"))
      field.focus({ preventScroll: true });
  }

  /** The changes are worked out when their turn comes. A refresh gives way, as they redraw too. */
  private change(changes: (view: View) => Fields): void {
    if (!this.view || !this.isAtPlay()) return;
    if (this.work === "change") this.queue.push(() => this.change(changes));
    else void this.send("change", { ...this.fields, ...changes(this.view) });
  }

  private ask<Answer>(question: string, fields: Fields): Promise<Answer> {
    const hints = this.table.wantsHints ? "1" : "";
    return this.solver.ask(question, { ...fields, family: this.family, hints });
  }

  /** Tells whether it was done. */
  private async send(work: Work, { action = "", move = "", ...fields }: Fields): Promise<boolean> {
    clearTimeout(this.timer);
    if (work !== "refresh" && action !== "computer") dismissNotice();
    if (work === "restore" || work === "begin") this.queue = [];
    this.work = work;
    part("play").dataset.work = work;
    let isDone = true;
    try {
      this.accept(work, fields, await this.ask<View>("play", { ...fields, action, move }));
    } catch (error) {
      if (error instanceof Superseded) return false;
      isDone = false;
      notifyOf(error, this.wayRound(error, work, fields));
      this.keepGame();
    }
    this.work = undefined;
    delete part("play").dataset.work;
    while (this.queue.length > 0 && !this.isWorking()) this.queue.shift()?.();
    return isDone;
  }

  private isWorking(): boolean {
    return this.work !== undefined;
  }

  /** A game that has not opened shows no seats to change. */
  private wayRound(error: unknown, work: Work, fields: Fields): Offer | undefined {
    const players = error instanceof Refused ? error.advised.players : undefined;
    if (players === undefined) return undefined;
    const accept = (): void => {
      focusTable();
      void this.send(work, { ...fields, players });
    };
    return { label: "Use a random player", accept };
  }

  /** If the library refuses, or the work is cancelled, the game and the address stay as they were. */
  private keepGame(): void {
    this.queue = [];
    if (!this.view) {
      this.table.showNoGame("closed");
      return;
    }
    this.isPaused = this.isComputersTurn();
    this.table.setSwitch("hints", this.view.hint !== null);
    this.show(this.view);
  }

  private accept(work: Work, fields: Fields, view: View): void {
    const isNewGame = work === "restore" || work === "begin";
    const hasMoved = !isNewGame && view.at !== this.view?.at;
    this.view = view;
    this.fields = {
      ...fields,
      players: view.seats.map((seat) => seat.player).join("."),
      moves: view.moves,
      at: view.at < view.history.length ? String(view.at) : "",
    };
    this.keepAddress(work, view);
    if (isNewGame) {
      this.isPaused = this.isLinkDamaged;
      this.table.clear();
    }
    this.show(view);
    if (work === "begin") {
      const isHidden = part("table").getBoundingClientRect().top < 0;
      if (isHidden) part("play").scrollIntoView({ behavior: movesThings() ? "smooth" : "auto" });
    }
    if (view.winner !== null) this.review();
    if (this.isComputerMoving()) {
      const move = (): void => this.change(() => ({ action: "computer" }));
      this.timer = window.setTimeout(move, hasMoved ? COMPUTER_PAUSE_MS : FIRST_PAUSE_MS);
    }
  }

  private keepAddress(work: Work, { complaint }: View): void {
    if (work === "refresh") return;
    const isNewEntry = work === "begin" || (work === "change" && this.isLinkDamaged);
    this.isLinkDamaged = complaint !== null;
    if (complaint === null) writeAddress(this.address(), isNewEntry);
    else notify(complaint);
  }

  private show(view: View): void {
    this.table.show(view, {
      rules: this.fields.rules,
      misere: this.fields.misere === "1",
      hasStrategy: this.family === "strategy",
      isComputerMoving: this.isComputerMoving(),
    });
  }

  /** The computer waits while earlier moves are being looked at. */
  private isComputersTurn(): boolean {
    const view = this.view;
    return view?.winner === null && !isPersonsTurn(view) && view.at === view.history.length;
  }

  private isComputerMoving(): boolean {
    return this.isComputersTurn() && !this.isPaused;
  }

  private review(): void {
    this.ask<Review>("review", this.fields).then(
      (review) => showReview(review, (at) => this.goTo(() => at)),
      (error: unknown) => {
        notifyOf(error);
        offerReview(() => this.review());
      },
    );
  }
}

/** The person starts in a seat that can win, unless the computer has a proof. */
export function playScreens(): [string, Screen][] {
  const solver = new Solver(new WorkBar());
  const table = new Table();
  return [
    ["zeckendorf", new PlayScreen("zeckendorf", "zeckendorf", "perfect.person", solver, table)],
    ["nim", new PlayScreen("nim", "nim", "person.perfect", solver, table)],
    ["strategy", new PlayScreen("strategy", "proofs", "", solver, table)],
  ];
}
