// The screen for a game of one's own. The rules are read as they are typed.
import { visit, withDefaults, writeAddress } from "./address";
import { button, element, find, part } from "./dom";
import { deleteEarlierDraft, draftRules, keptDrafts, saveDraft } from "./draft";
import { lessonElements, type Lesson } from "./lesson";
import { messageOf, notifyOf, WorkBar } from "./notices";
import type { Fields } from "./protocol";
import { isRulesFile, readRulesFile } from "./rules-file";
import type { Screen } from "./screen";
import { copyLinkButton, saveLink } from "./share";
import { Cancelled, Solver, Superseded } from "./solver";

const TYPING_PAUSE_MS = 250;
const FEWEST_ROWS = 10;
const MOST_ROWS = 24;
const MOST_REMARKS = 5;
/** How the library starts a remark on one line, under the name in engine/request.hpp. */
const PLACE = /^your game, line (\d+): /;

/** The sizes are small, as a game of one's own may need the slow solver. */
const USES: [label: string, screen: string, fields: Fields][] = [
  ["Play", "zeckendorf", {}],
  ["Who wins?", "winners", { n: "40" }],
  ["Draw the game", "tree", {}],
  ["Prove", "prove", {}],
];

/** As engine/pieces_lesson.cpp gives it. */
interface Reading {
  lesson: Lesson;
  as_read: string;
  /** They seat every team that the rules name. */
  seats: string;
  /** One for each line that changes the total. */
  notes: string[];
}

function lineOf(remark: string): number | undefined {
  const line = PLACE.exec(remark)?.[1];
  return line === undefined ? undefined : Number(line);
}

export class Editor implements Screen {
  readonly tab = "rules";
  private readonly solver = new Solver(new WorkBar());
  private readonly text = find("#rules-text", HTMLTextAreaElement);
  private readonly gutter = part("line-numbers");
  private timer: number | undefined;
  /** As they were opened or last typed. The text area's copy may have other line ends. */
  private rules = "";

  constructor() {
    this.text.addEventListener("scroll", () => (this.gutter.scrollTop = this.text.scrollTop));
    this.text.addEventListener("input", () => {
      saveDraft(this.text.value, this.rules);
      this.rules = this.text.value;
      this.numberLines([]);
      this.close();
      part("reading").inert = true;
      this.timer = window.setTimeout(() => this.read(), TYPING_PAUSE_MS);
    });
    const chooser = find("#rules-file", HTMLInputElement);
    part("open-rules").onclick = () => chooser.click();
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.takeFiles([...chooser.files]);
      chooser.value = ""; // or the same file could not be chosen again
    });
    // It comes before the checker, which takes every other file.
    addEventListener("drop", (event) => this.takeDrop(event), { capture: true });
  }

  open(linked: Fields): void {
    this.rules = withDefaults(linked, { rules: draftRules() }).rules ?? "";
    this.text.value = this.rules;
    part("reading").replaceChildren();
    this.showRemarks([], "note");
    this.read();
  }

  close(): void {
    clearTimeout(this.timer);
    this.solver.abandon();
  }

  private takeDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.some((file) => isRulesFile(file, !part("editing").hidden))) return;
    event.preventDefault();
    event.stopPropagation();
    this.takeFiles(files);
  }

  private takeFiles(files: File[]): void {
    readRulesFile(files).then((rules) => this.makeDraft(rules), notifyOf);
  }

  /** The draft that was there is kept. */
  private makeDraft(rules: string): void {
    saveDraft(rules, rules);
    deleteEarlierDraft(rules);
    visit({ screen: this.tab, fields: { rules } });
  }

  private read(): void {
    const { rules } = this;
    writeAddress({ screen: this.tab, fields: { rules } });
    this.showKeptRules(rules);
    this.solver.ask<Reading>("rules", { rules }).then(
      (reading) => {
        this.showRemarks(reading.notes, "note");
        this.showReading(rules, reading);
      },
      (error: unknown) => {
        if (error instanceof Superseded) return;
        this.showRemarks(error instanceof Cancelled ? [] : [messageOf(error)], "fault");
        part("reading").replaceChildren(
          element("p", {}, "There is no game until the rules have been read."),
        );
      },
    );
  }

  private showKeptRules(shown: string): void {
    const draft = draftRules();
    const entry = (rules: string): HTMLElement => {
      const firstLine = rules.trim().split("\n", 1).join("");
      const remove = (): void => {
        deleteEarlierDraft(rules);
        this.showKeptRules(shown);
      };
      return element(
        "details",
        { class: "kept-rules", open: rules === draft },
        element(
          "summary",
          {},
          rules === draft ? "Your draft is kept" : `Earlier draft: ${firstLine}`,
        ),
        element("pre", {}, rules),
        element(
          "div",
          { class: "actions" },
          button({}, () => this.makeDraft(rules), "Go back to it"),
          rules !== draft && button({}, remove, "Delete"),
        ),
      );
    };
    const others = keptDrafts().filter((rules) => rules !== shown);
    part("kept-rules").replaceChildren(...others.map(entry));
  }

  private showReading(rules: string, reading: Reading): void {
    const uses = USES.map(([label, screen, fields], index) =>
      button(
        { class: index === 0 && "primary" },
        () => visit({ screen, fields: { ...fields, seats: reading.seats, rules } }),
        label,
      ),
    );
    part("reading").inert = false;
    part("reading").replaceChildren(
      element("div", { class: "actions" }, ...uses),
      element("div", { class: "lesson" }, ...lessonElements(reading.lesson)),
      element(
        "details",
        {},
        element("summary", {}, "The rules as they were read"),
        element("pre", {}, reading.as_read),
      ),
      element(
        "div",
        { class: "actions" },
        copyLinkButton({ screen: this.tab, fields: { rules } }),
        saveLink({ label: "Save as a rules file", name: "game.rules", text: rules }),
      ),
    );
  }

  private showRemarks(remarks: string[], kind: "fault" | "note"): void {
    this.numberLines(remarks.map(lineOf));
    this.text.setAttribute("aria-invalid", String(kind === "fault" && remarks.length > 0));
    this.gutter.dataset.kind = kind;
    const shown = remarks.slice(0, MOST_REMARKS);
    if (remarks.length > shown.length) shown.push("Every marked line changes the total.");
    part("remarks").replaceChildren(
      ...shown.map((remark) => {
        const line = lineOf(remark);
        const place = line !== undefined && button({}, () => this.select(line), `Line ${line}`);
        return element("p", { class: kind }, place, element("span", {}, remark.replace(PLACE, "")));
      }),
    );
  }

  private numberLines(marked: (number | undefined)[]): void {
    const lines = this.text.value.split("\n");
    const numbers = document.createDocumentFragment();
    for (let line = 1; line <= lines.length; line++) {
      numbers.append(element("div", { class: marked.includes(line) && "marked" }, String(line)));
    }
    this.text.rows = Math.min(Math.max(lines.length + 1, FEWEST_ROWS), MOST_ROWS);
    this.gutter.replaceChildren(numbers);
    this.gutter.scrollTop = this.text.scrollTop;
  }

  private select(line: number): void {
    const lines = this.text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    this.text.focus();
    this.text.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    const height = this.gutter.firstElementChild?.getBoundingClientRect().height ?? 0;
    this.text.scrollTop = height * (line - FEWEST_ROWS / 2);
  }
}
