// A proof as a lesson: its idea, what it rests on, its parts, its small cases and its conclusion.
import { hashOf } from "../address";
import { element } from "../dom";
import type { Fields } from "../protocol";
import { saveLink } from "../share";
import { graphFile } from "./picture-file";
import { passageElements, proseElements } from "./prose";
import { Stepper } from "./stepper";
import type { Proof, ProofPart, SmallCases } from "./types";

const STEALING =
  "Strategy stealing shows who wins without showing how. Suppose that the claim is false, and " +
  "follow the moves that this forces. Where a position comes up again with another player to " +
  "move, that player can steal the strategy that won there before, by making the same moves. In " +
  "the end one position is both won and lost, so the claim was true after all.";

function section(kind: string, heading: string, ...content: (HTMLElement | false)[]): HTMLElement {
  return element(
    "section",
    { class: `proof-part ${kind}` },
    heading !== "" && element("h4", {}, heading),
    ...content,
  );
}

function partElement(part: ProofPart, index: number, rules: string | undefined): HTMLElement {
  const name = `zeck-proof-${index + 1}.svg`;
  return section(
    "claim",
    "",
    ...passageElements(part.claim),
    part.steps.length > 0 && new Stepper(part).root,
    part.graph
      ? saveLink({ label: "Save this picture", name, text: graphFile(part.graph, rules) })
      : element("p", { class: "aside" }, "This part has no picture."),
  );
}

function smallCasesElement({ text, game, cases, count, charted_to }: SmallCases): HTMLElement {
  const link = (screen: string, fields: Fields, label: string): HTMLElement =>
    element(
      "a",
      { class: "button", href: hashOf({ screen, fields: { ...game, ...fields } }) },
      label,
    );
  const which = count > cases.length ? `any of the first ${cases.length}` : "one";
  return section(
    "small-cases",
    "The small cases",
    element("p", {}, text, cases.length > 0 && ` Open ${which} to see its graph.`),
    element(
      "div",
      { class: "actions" },
      ...cases.map(({ label, fields }) => link("tree", fields, label)),
      charted_to !== null && link("winners", { n: String(charted_to) }, "All of them, as a chart"),
    ),
  );
}

export function proofElements(proof: Proof, rules: string | undefined): HTMLElement[] {
  return [
    proof.steals && section("idea", "The idea", element("p", {}, STEALING)),
    section("opening", "The proof", ...passageElements(proof.opening)),
    ...proof.parts.map((part, index) => partElement(part, index, rules)),
    proof.closing !== "" && section("closing", "", ...passageElements(proof.closing)),
    proof.small_cases !== null && smallCasesElement(proof.small_cases),
    section("conclusion", "Conclusion", ...proseElements(proof.conclusion)),
  ].filter((part) => part !== false);
}
