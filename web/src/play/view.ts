// A match as engine/play.cpp and engine/boards.cpp describe it.
import type { Lesson } from "../lesson";

export type Value = "wins" | "open" | "loses";
export type Player = "person" | "perfect" | "random" | "strategy";

/** A move that can be made up to `most` times at once. */
export interface Repeatable {
  most: string;
  /** The first that are legal and, with hints, some later ones that win. */
  amounts: { amount: string; value: Value | null }[];
  /** The legal amounts in words, unless they are all from 1 to `most`. */
  range?: string;
}

/** Pieces taken and given, counted by slot: a term's rod, or a place in the row. */
export interface Swap {
  take: number[];
  give: number[];
}

export interface Choice extends Repeatable, Swap {
  name: string;
}

export interface Numeral {
  /** The smallest, descending. */
  pieces: string[];
  left_out: number;
}

export interface Heap extends Repeatable {
  size: string;
  /** If it tells how to win. In misère it is that of the heap less one. */
  numeral?: Numeral;
}

interface Match {
  title: string;
  seats: { team: string; name: string; player: Player }[];
  seat: number;
  /** With the moves that were undone. */
  history: { seat: number; text: string }[];
  moves: string;
  at: number;
  can_undo: boolean;
  /** Whether the seat to move has just one move. */
  is_forced: boolean;
  winner: string | null;
  /** Once the game is over: why, and why that makes this winner. */
  ending: string | null;
  /** If hints were asked for: the advice, or why there is none. */
  hint: string | null;
  lesson: Lesson;
  /** Empty, unless a move of a rules file changes the total. */
  note: string;
  /** Why some of the moves that were asked for are left out. */
  complaint: string | null;
}

export interface PiecesView extends Match {
  is_row: boolean;
  /** Of each slot. */
  terms: number[];
  counts: number[];
  /** What the pieces alone do not show. */
  caption: string;
  choices: Choice[];
  last: Swap | null;
}

export interface HeapsView extends Match {
  heaps: Heap[];
}

export type View = PiecesView | HeapsView;

export interface Review {
  start: string;
  mistakes: { step: number; text: string }[];
}

/** Tells whether the move was made. It may be illegal, or no time for one. */
export type Make = (move: string) => Promise<boolean>;

export function isPersonsTurn(view: View): boolean {
  return view.winner === null && view.seats[view.seat]?.player === "person";
}

export function hasPerson(view: View): boolean {
  return view.seats.some((seat) => seat.player === "person");
}
