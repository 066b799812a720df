// What stands around the board: the rules, the seats, the status, the moves so far and the review.
import { button, element, part, range } from "../dom";
import { lessonElements } from "../lesson";
import { rulesRemarks } from "../own-rules";
import { spoken } from "./notation";
import { hasPerson, isPersonsTurn, type Player, type Review, type View } from "./view";

const MAX_MISTAKES_SHOWN = 4;
const MAX_STEPS_SHOWN = 400;
const PLAYER_NAMES: Record<Player, string> = {
  person: "You",
  perfect: "Perfect",
  random: "Random",
  strategy: "Strategy",
};

function stepText(view: View, index: number): string {
  const step = view.history[index];
  return step ? spoken(`${view.seats[step.seat]?.name ?? ""} ${step.text}`) : "";
}

/** The controls are kept while the seats stay the same, so that an open list stays open. */
export function showSeats(
  view: View,
  hasStrategy: boolean,
  onChange: (players: string[]) => void,
): void {
  const root = part("seats");
  const lists = (): HTMLSelectElement[] => [...root.querySelectorAll("select")];
  const offered = Object.entries(PLAYER_NAMES).filter(
    ([player]) => hasStrategy || player !== "strategy",
  );
  const shape = `${view.seats.map((seat) => seat.team).join("")} ${offered.length}`;
  if (root.dataset.shape !== shape) {
    root.dataset.shape = shape;
    root.replaceChildren(
      ...view.seats.map(({ team, name }) =>
        element(
          "label",
          { class: "seat" },
          element("span", { class: "team" }, team),
          element(
            "select",
            { "aria-label": `Who plays ${name}` },
            ...offered.map(([player, label]) => new Option(label, player)),
          ),
        ),
      ),
    );
  }
  root.onchange = () => onChange(lists().map((list) => list.value));
  lists().forEach((list, seat) => {
    const player = view.seats[seat]?.player ?? "";
    if (list.value !== player) list.value = player;
    const isLit =
      view.winner === null ? seat === view.seat : view.seats[seat]?.team === view.winner;
    list.parentElement?.classList.toggle("lit", isLit);
  });
}

export function showStatus(view: View, isComputerMoving: boolean): void {
  const people = view.seats.filter((seat) => seat.player === "person");
  const mover = view.seats[view.seat]?.name ?? "";
  let status = `${mover} to move`;
  if (view.winner !== null) {
    const isYours = people.length > 0 && people.every((seat) => seat.team === view.winner);
    status = isYours ? "You win" : `${view.winner} wins`;
  } else if (isPersonsTurn(view) && people.length === 1) {
    status = "Your move";
  } else if (isComputerMoving) {
    status = `${mover} is thinking…`;
  }
  part("game-name").textContent = view.title;
  part("status").textContent = status;
  part("last-move").textContent =
    view.at > 0 ? `Move ${view.at}: ${stepText(view, view.at - 1)}.` : "No move has been made.";
  part("ending").textContent = view.ending;
  part("hint").textContent = view.winner === null ? spoken(view.hint ?? "") : "";
}

/** While the computer answers, the offer is left as it was, so that the toolbar stays still. */
export function showPlayOut(view: View, isFirst: boolean): void {
  const isWatched = !hasPerson(view);
  if (!isFirst && !isWatched && view.winner === null && !isPersonsTurn(view)) return;
  const isForced = isPersonsTurn(view) && view.is_forced;
  part("forced").hidden = view.winner !== null || !(isWatched || isForced);
  part("forced").classList.toggle("watched", isWatched);
  part("forced-text").textContent = isWatched
    ? "Only the computer is playing."
    : "There is only one move. Go on to the next choice?";
}

export function showLesson({ lesson, note }: View, rules: string | undefined): void {
  part("rules-title").textContent = lesson.title;
  part("rules-goal").textContent = lesson.goal;
  part("lesson").replaceChildren(...lessonElements(lesson));
  part("notes").replaceChildren(...rulesRemarks(rules, note));
}

/** Only the current step is a stop for Tab; the arrow keys reach the others. */
export function showHistory(view: View, goTo: (at: number) => void): void {
  const first = Math.max(view.at - MAX_STEPS_SHOWN / 2, 0);
  const list = part("history");
  const hadFocus = list.contains(document.activeElement);
  const steps = range(Math.min(view.history.length + 1 - first, MAX_STEPS_SHOWN)).map((offset) => {
    const at = first + offset;
    return button(
      {
        class: at > view.at ? "undone" : undefined,
        "aria-current": at === view.at && "step",
        tabindex: at === view.at ? 0 : -1,
      },
      () => goTo(at),
      element("span", {}, at > 0 && String(at)),
      at > 0 ? stepText(view, at - 1) : "The start",
    );
  });
  list.replaceChildren(...steps);
  part("history-card").hidden = view.history.length === 0;
  const current = steps[view.at - first];
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  if (hadFocus) current?.focus({ preventScroll: true });
}

export function offerReview(review: () => void): void {
  part("review").hidden = false;
  part("review").replaceChildren(
    element(
      "p",
      { class: "offer" },
      "The review was not finished.",
      button({}, review, "Review the game"),
    ),
  );
}

export function showReview(review: Review | undefined, goTo: (at: number) => void): void {
  const root = part("review");
  root.hidden = !review;
  root.replaceChildren();
  if (!review) return;
  const earlier = review.mistakes.length - MAX_MISTAKES_SHOWN;
  root.append(
    element("h3", {}, "Review"),
    element("p", {}, review.start, earlier > 0 && ` After ${earlier} earlier slips:`),
    ...review.mistakes.slice(-MAX_MISTAKES_SHOWN).map(({ step, text }) =>
      element(
        "p",
        { class: "mistake" },
        element("span", {}, spoken(text)),
        button({}, () => goTo(step), "Go there"),
      ),
    ),
  );
}
