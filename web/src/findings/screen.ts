// The screens that explore and prove. Each is a form, whose fields are a question to the library,
// and a finding.
import { withDefaults, writeAddress } from "../address";
import { element, find, part } from "../dom";
import { draftRules } from "../draft";
import { fillForm, readForm } from "../forms";
import { dismissNotice, WorkBar } from "../notices";
import type { Fields } from "../protocol";
import type { Screen } from "../screen";
import { Cancelled, Solver, Superseded } from "../solver";
import { CheckScreen } from "./certificates";
import { findingElements } from "./finding";
import {
  faultElement,
  keepPlace,
  revealFinding,
  show,
  showBusy,
  showOnly,
  type Outcome,
} from "./panel";
import type { Finding } from "./types";

const TOPICS = {
  explore: ["winners", "tree", "map", "lengths", "nim-map", "census", "verify"],
  proofs: ["prove"],
};

/** Where the defaults would make a dull start. */
const FIRST_SHOWN: Record<string, Fields> = {
  winners: { reversed: "1" },
};

/** The last finding goes, lest it be taken for the answer to what the form now says. */
function failure(error: unknown): Outcome {
  const cancelled = element("p", {}, "Cancelled. There is no result for these settings.");
  return { state: "none", content: [error instanceof Cancelled ? cancelled : faultElement(error)] };
}

/** All that a finding depends on. It says whether its rules are the draft. */
function questionOf(fields: Fields): string {
  return JSON.stringify([fields, fields.rules && draftRules()]);
}

/** Keeps a factor's slider and its field in step. Changing either drops a rule, which would come first. */
function connectSlider(form: HTMLFormElement, onSlide: () => void): void {
  const slider = form.querySelector<HTMLInputElement>("input[type=range]");
  if (!slider) return;
  const field = find("[name=factor]", HTMLInputElement, form);
  const rule = find("[name=allow]", HTMLInputElement, form);
  const follow = (): void => {
    const [above = 2, below = 1] = field.value.split("/").map(Number);
    if (Number.isFinite(above / below)) slider.valueAsNumber = above / below;
  };
  field.addEventListener("filled", follow);
  field.addEventListener("input", () => {
    rule.value = "";
    follow();
  });
  slider.addEventListener("input", () => {
    rule.value = "";
    field.value = slider.value;
    onSlide();
  });
}

class FindingScreen implements Screen {
  private readonly form: HTMLFormElement;
  private readonly defaults: Fields;
  /** The last that were asked. */
  private fields: Fields;
  private last: { question: string; outcome: Outcome } | undefined;

  constructor(
    readonly tab: string,
    private readonly topic: string,
    private readonly solver: Solver,
  ) {
    this.form = find(`#${topic}-form`, HTMLFormElement);
    this.defaults = readForm(this.form);
    this.fields = { ...this.defaults, ...FIRST_SHOWN[topic] };
    const ask = (reveals = false): void => {
      dismissNotice();
      void this.ask(readForm(this.form), reveals);
    };
    connectSlider(this.form, ask);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      ask(true);
    });
    this.form.addEventListener("change", ({ target }) => {
      const isChoice = target instanceof HTMLSelectElement && target.value !== "";
      if (isChoice || (target as Element).matches("[type=checkbox]")) ask();
    });
  }

  open(linked: Fields): void {
    const isLink = Object.keys(linked).length > 0;
    const given = isLink ? withDefaults(linked, this.defaults) : this.fields;
    fillForm(this.form, given);
    // A link is answered as it stands. The form has one's own rules as they are now.
    const fields = isLink ? given : readForm(this.form);
    if (
      this.last?.question === questionOf(fields) &&
      (!isLink || this.last.outcome.state === "found")
    ) {
      this.present(fields, this.last.outcome, false);
    } else {
      showOnly();
      void this.ask(fields, isLink);
    }
  }

  close(): void {
    keepPlace();
    this.solver.abandon();
  }

  private async ask(fields: Fields, reveals: boolean): Promise<void> {
    this.fields = fields;
    showBusy();
    let outcome: Outcome;
    try {
      const finding = await this.solver.ask<Finding>(this.topic, fields);
      outcome = {
        state: "found",
        content: findingElements(finding, { screen: this.topic, fields }),
      };
    } catch (error) {
      if (error instanceof Superseded) return;
      outcome = failure(error);
    }
    this.last = { question: questionOf(fields), outcome };
    this.present(fields, outcome, reveals);
  }

  /** A failure is brought into sight even if the user is still at the form. */
  private present(fields: Fields, outcome: Outcome, reveals: boolean): void {
    this.fields = fields;
    show(outcome);
    if (outcome.state !== "found") {
      part("finding").scrollIntoView({ block: "nearest" });
      return;
    }
    writeAddress({ screen: this.topic, fields });
    if (reveals) revealFinding();
  }
}

/** They have a worker of their own, so that cancelling leaves a game's solution alone. */
export function findingScreens(): [string, Screen][] {
  const solver = new Solver(new WorkBar());
  const forms = Object.entries(TOPICS).flatMap(([tab, topics]) =>
    topics.map((topic): [string, Screen] => [topic, new FindingScreen(tab, topic, solver)]),
  );
  return [...forms, ["check", new CheckScreen(solver)]];
}
