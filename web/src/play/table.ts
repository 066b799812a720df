// The table, which the play screens share: it draws a match, and passes on what the person does.
import { ignoreFurtherClicks } from "../clicks";
import { find, part } from "../dom";
import { preference, setPreference } from "../preferences";
import { focusTable, keepingFocus } from "./focus";
import { HeapsBoard } from "./heaps";
import { obeyKey } from "./input";
import { showHistory, showLesson, showPlayOut, showReview, showSeats, showStatus } from "./panels";
import { PiecesBoard } from "./pieces";
import { hasPerson, isPersonsTurn, type Make, type View } from "./view";

type Switch = "hints" | "numeral";

export interface Actions {
  make: Make;
  /** To the number of moves that this gives, once any work in hand is done. */
  goTo: (at: (view: View) => number) => void;
  seat: (players: string[]) => void;
  step: (action: "undo" | "redo") => void;
  /** Tells whether a game is being opened, and if so does this once it is there. */
  defer: (act: () => void) => boolean;
  restart: () => void;
  togglePause: () => void;
  playOut: () => void;
  refresh: () => void;
  retry: () => void;
  copyLink: () => void;
}

export interface Standing {
  /** The text of the rules, unless the game is a named one. */
  rules: string | undefined;
  misere: boolean;
  hasStrategy: boolean;
  isComputerMoving: boolean;
}

function toggle(id: Switch): HTMLInputElement {
  return find(`#${id}`, HTMLInputElement);
}

export class Table {
  private actions: Actions | undefined;
  private board: PiecesBoard | HeapsBoard | undefined;
  private shown: View | undefined;

  constructor() {
    for (const id of ["undo", "redo"] as const) {
      part(id).onclick = () => {
        if (part(id).getAttribute("aria-disabled") === "false") this.actions?.step(id);
      };
    }
    part("restart").onclick = () => this.actions?.restart();
    part("pause").onclick = () => this.actions?.togglePause();
    part("play-out").onclick = () => {
      ignoreFurtherClicks();
      if (!part("forced").hidden) this.actions?.playOut();
    };
    part("retry").onclick = () => this.actions?.retry();
    part("copy-link").onclick = () => this.actions?.copyLink();
    for (const id of ["hints", "numeral"] as const) {
      toggle(id).checked = (preference(id) ?? String(toggle(id).defaultChecked)) === "true";
      toggle(id).onchange = () => {
        this.setSwitch(id, toggle(id).checked);
        this.actions?.refresh();
      };
    }
    document.addEventListener("keydown", (event) => {
      if (this.actions) this.obey(event, this.actions);
    });
    // On a phone the rules stand above the board, folded so that they leave it in sight.
    find("#rules", HTMLDetailsElement).open = matchMedia("(min-width: 56.01rem)").matches;
  }

  get wantsHints(): boolean {
    return toggle("hints").checked;
  }

  setSwitch(id: Switch, isOn: boolean): void {
    toggle(id).checked = isOn;
    setPreference(id, String(isOn));
  }

  /** Nothing leaves the table to nobody. */
  handTo(actions: Actions | undefined): void {
    this.actions = actions;
  }

  /** The next match that is shown is another game. */
  clear(): void {
    this.board = this.shown = undefined;
  }

  showNoGame(state: "loading" | "closed"): void {
    part("play").dataset.state = state;
    part("status").textContent = state === "loading" ? "Setting up…" : "This game is not open";
  }

  show(view: View, standing: Standing): void {
    const isSamePosition = view.at === this.shown?.at;
    keepingFocus(isSamePosition, () => {
      if (!this.shown) showLesson(view, standing.rules);
      const isWaiting = view.winner === null && !isPersonsTurn(view);
      // The toolbar would rise into the place of the moves while the computer thinks.
      part("board").style.minHeight =
        isWaiting && this.shown ? `${part("board").getBoundingClientRect().height}px` : "";
      part("play").dataset.state =
        view.winner !== null ? "over" : isWaiting ? "computer" : "person";
      if (view !== this.shown) this.showBoard(view, standing.misere);
      this.showPanels(view, standing, isWaiting);
      showPlayOut(view, !this.shown);
    });
    if (view.winner !== null && !isSamePosition)
      part("headline").scrollIntoView({ block: "nearest" });
    this.shown = view;
  }

  private showBoard(view: View, misere: boolean): void {
    const make: Make = (move) => {
      ignoreFurtherClicks();
      return this.actions?.make(move) ?? Promise.resolve(false);
    };
    if ("heaps" in view) {
      toggle("numeral").disabled = !view.heaps[0]?.numeral;
      this.board ??= new HeapsBoard(view, {
        misere,
        showsNumeral: () => toggle("numeral").checked,
        make,
      });
    } else {
      this.board ??= new PiecesBoard(view, make);
    }
    if (!part("board").contains(this.board.root)) part("board").replaceChildren(this.board.root);
    if (this.board instanceof HeapsBoard && "heaps" in view) this.board.show(view);
    if (this.board instanceof PiecesBoard && "terms" in view) this.board.show(view);
    showReview(undefined, () => undefined);
  }

  private showPanels(
    view: View,
    { hasStrategy, isComputerMoving }: Standing,
    isWaiting: boolean,
  ): void {
    showSeats(view, hasStrategy, (players) => this.actions?.seat(players));
    showStatus(view, isComputerMoving);
    showHistory(view, (at) => this.actions?.goTo(() => at));
    // A button that is truly disabled would lose the keyboard's focus.
    part("undo").setAttribute("aria-disabled", String(!view.can_undo));
    part("redo").setAttribute("aria-disabled", String(view.at === view.history.length));
    part("pause").hidden = !isWaiting || (isComputerMoving && hasPerson(view));
    part("pause").textContent = isComputerMoving ? "Pause" : "Play on";
  }

  private obey(event: KeyboardEvent, actions: Actions): void {
    // A take can be typed before its heap is drawn. A move's number means nothing until then.
    const typeAhead = (): boolean =>
      actions.defer(() => {
        if (this.board instanceof HeapsBoard) this.board.catchUp(event.key);
      });
    obeyKey(event, {
      takeDigit: (digit) => (typeAhead() ? focusTable() : this.board?.takeDigit(digit)),
      takeEnter: typeAhead,
      putBack: () => {
        if (this.board instanceof PiecesBoard) this.board.putBack();
      },
      stepBy: (moves) =>
        actions.goTo(({ at, history }) => Math.min(Math.max(at + moves, 0), history.length)),
    });
  }
}
