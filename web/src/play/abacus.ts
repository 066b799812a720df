// A position as beads on rods, one rod for each term, and their flight during a move.
import { button, element, movesThings, range } from "../dom";
import type { Rack } from "./rack";
import type { PiecesView, Swap } from "./view";

// Heights are in hundredths of a rod.
const BEAD_HEIGHT = 10;
const STACK_HEIGHT = 84;
const LIFT = 7;
/** However tall the stack, this many beads at its top keep their full height. */
const FULL_BEADS = 3;
const MAX_BEADS_DRAWN = 24;
const MAX_BEADS_FLOWN = 12;

/** Past so many rods, the empty ones at the end are put away until play comes near them. */
const RODS_ALWAYS_SHOWN = 12;

const GATHER_MS = 300;
const SCATTER_MS = 340;
const EASE = "cubic-bezier(0.4, 0, 0.2, 1)";

interface Rod {
  label: string;
  root: HTMLButtonElement;
  stack: HTMLElement;
  tally: HTMLElement;
  count: number;
}

interface Point {
  x: number;
  y: number;
}

function beadsOf(rod: Rod): HTMLElement[] {
  return [...rod.stack.querySelectorAll<HTMLElement>(".bead")];
}

function topBeads(rod: Rod, count: number): HTMLElement[] {
  return count > 0 ? beadsOf(rod).slice(-Math.min(count, MAX_BEADS_FLOWN)) : [];
}

function shift(bead: HTMLElement, to: Point): string {
  const box = bead.getBoundingClientRect();
  return `translate(${to.x - box.x - box.width / 2}px, ${to.y - box.y - box.height / 2}px)`;
}

export class Abacus implements Rack {
  readonly root = element("div", { class: "abacus", role: "group", "aria-label": "Pieces" });
  private rods: Rod[] = [];

  constructor(private readonly onPick: (place: number) => void) {}

  /** In the Bergman game, play may come to need more rods. */
  show({ terms, counts }: PiecesView, swap: Swap | null): void {
    if (terms.length === this.rods.length) {
      this.move(counts, swap);
      return;
    }
    this.rods = terms.map((term, place) => this.newRod(term, place));
    this.root.replaceChildren(...this.rods.map((rod) => rod.root));
    this.showRods(counts);
    this.restack(counts);
  }

  lift(picked: number[], canPick: (place: number) => boolean): void {
    this.rods.forEach((rod, place) => {
      const lifted = topBeads(rod, picked[place] ?? 0);
      for (const bead of beadsOf(rod)) {
        bead.style.marginBottom = lifted.includes(bead) ? `calc(var(--rod) * ${LIFT / 100})` : "";
        bead.classList.toggle("lifted", lifted.includes(bead));
      }
      rod.root.disabled = !canPick(place);
    });
  }

  private newRod(term: number, place: number): Rod {
    const label = String(term).replace("-", "−");
    const stack = element("span", { class: "stack" });
    const tally = element("span", { class: "tally" });
    const root = button(
      { class: "rod", "data-term": term, style: `--hue: ${(85 - 38 * place) % 360}` },
      () => this.onPick(place),
      stack,
      element("span", { class: "term" }, label),
      tally,
    );
    return { label, root, stack, tally, count: 0 };
  }

  /** The pieces taken meet above the rods, and those given fly out from there. */
  private move(counts: number[], swap: Swap | null): void {
    const change = this.rods.map((rod, place) => (counts[place] ?? 0) - rod.count);
    if (change.every((by) => by === 0)) return;
    const { take, give } = swap ?? { take: change.map((by) => -by), give: change };
    for (const animation of this.root.getAnimations({ subtree: true })) animation.finish();
    this.showRods(counts.map((count, place) => count + (this.rods[place]?.count ?? 0)));
    const leaving = this.rods.flatMap((rod, place) => topBeads(rod, take[place] ?? 0));
    const meeting = this.meetingPoint(take, give);
    if (movesThings()) for (const bead of leaving) this.gather(bead, meeting);
    for (const bead of leaving) bead.remove();
    this.restack(counts);
    if (!movesThings()) return;
    for (const bead of this.rods.flatMap((rod, place) => topBeads(rod, give[place] ?? 0))) {
      const from = shift(bead, meeting);
      bead.animate(
        [
          { transform: `${from} scale(0.7)`, opacity: 0 },
          { transform: `${from} scale(1.15)`, opacity: 1, offset: 0.2, easing: EASE },
          { transform: "none", opacity: 1 },
        ],
        { duration: SCATTER_MS, delay: GATHER_MS - 40, fill: "backwards" },
      );
    }
  }

  /** The styles fold the rods into rows, by their number and their longest label. */
  private showRods(counts: number[]): void {
    const needed = counts.reduce((last, count, place) => (count > 0 ? place + 2 : last), 0);
    const shown = this.rods.slice(0, Math.max(needed, RODS_ALWAYS_SHOWN));
    this.rods.forEach((rod, place) => (rod.root.hidden = place >= shown.length));
    this.root.style.setProperty(
      "--digits",
      String(Math.max(...shown.map((rod) => rod.label.length))),
    );
    this.root.classList.toggle("many", shown.length > RODS_ALWAYS_SHOWN);
  }

  private meetingPoint(take: number[], give: number[]): Point {
    const boxes = this.rods
      .filter((_, place) => (take[place] ?? 0) > 0 || (give[place] ?? 0) > 0)
      .map((rod) => rod.stack.getBoundingClientRect());
    const x = boxes.reduce((sum, box) => sum + box.x + box.width / 2, 0) / boxes.length;
    return { x, y: (boxes[0]?.y ?? 0) + 14 };
  }

  private gather(bead: HTMLElement, meeting: Point): void {
    const ghost = bead.cloneNode(true) as HTMLElement;
    ghost.className = "ghost";
    bead.after(ghost);
    const to = shift(ghost, meeting);
    const flight = ghost.animate(
      [
        { transform: "none", easing: EASE },
        { transform: to, opacity: 1, offset: 0.85 },
        { transform: `${to} scale(0.7)`, opacity: 0 },
      ],
      GATHER_MS,
    );
    flight.onfinish = flight.oncancel = () => ghost.remove();
  }

  private restack(counts: number[]): void {
    this.rods.forEach((rod, place) => {
      rod.count = counts[place] ?? 0;
      const groups = rod.count > 0 ? `×${rod.count.toLocaleString("en")}`.split(/(?<=,)/) : [];
      rod.tally.replaceChildren(...groups.flatMap((group) => [group, element("wbr")]));
      rod.root.setAttribute("aria-label", `Term ${rod.label}: ${rod.count} pieces`);
      const drawn = Math.min(rod.count, MAX_BEADS_DRAWN);
      const beads = beadsOf(rod);
      for (const spare of beads.splice(drawn)) spare.remove();
      while (beads.length < drawn) {
        beads.push(rod.stack.appendChild(element("span", { class: "bead" }, rod.label)));
      }
      const lower = Math.max(drawn - FULL_BEADS, 0);
      const pitch = Math.min(BEAD_HEIGHT, (STACK_HEIGHT - FULL_BEADS * BEAD_HEIGHT) / lower);
      let bottom = 0;
      for (const index of range(drawn)) {
        const height = index < lower ? pitch : BEAD_HEIGHT;
        beads[index]?.style.setProperty("bottom", `${bottom}%`);
        beads[index]?.style.setProperty("height", `calc(${height}% - 1.5px)`);
        beads[index]?.classList.toggle("thin", height < 0.7 * BEAD_HEIGHT);
        bottom += height;
      }
    });
  }
}
