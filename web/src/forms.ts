// Forms whose controls are named after the fields of an address.
import { visit } from "./address";
import { element, find } from "./dom";
import { draftRules, isVersionOfDraft } from "./draft";
import type { Fields } from "./protocol";

const GAMES = [
  "fibonacci",
  "tribonacci",
  "nacci:2,1",
  "nacci:2,2",
  "recurrence:2,1",
  "quilt",
  "non-constant",
  "black-hole:3",
  "black-hole:5",
  "empty-board:3",
  "empty-board:5",
  "bergman",
];
/** The forms start at sizes at which the Bergman game is slow, or out of reach. */
const BERGMAN_SIZE = 12;
const OWN = "own";
const LINKED = "linked";

function inputs(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>("input[name]")];
}

/** One's own rules are read when they are needed, so they are never out of date. */
function chosenRules(root: ParentNode): string {
  const choice = find("select", HTMLSelectElement, root).value;
  if (choice === OWN) return draftRules();
  return choice === LINKED ? find("[name=rules]", HTMLInputElement, root).value : "";
}

export function readForm(form: HTMLFormElement): Fields {
  const valueOf = (input: HTMLInputElement): string => {
    if (input.type === "checkbox") return input.checked ? "1" : "";
    if (input.name === "rules") return chosenRules(form);
    return input.type === "hidden" ? input.value : input.value.trim();
  };
  return Object.fromEntries(inputs(form).map((input) => [input.name, valueOf(input)]));
}

export function fillForm(form: HTMLFormElement, fields: Fields): void {
  for (const input of inputs(form)) {
    const value = fields[input.name] ?? "";
    if (input.type === "checkbox") input.checked = value === "1";
    else input.value = value;
    input.dispatchEvent(new Event("filled"));
  }
}

/** Puts a copy of the named template in place of each `<div data-insert="name">`. */
export function expandTemplates(): void {
  for (let place; (place = document.querySelector<HTMLElement>("[data-insert]"));) {
    const template = find(`#${place.dataset.insert ?? ""}`, HTMLTemplateElement);
    place.replaceWith(template.content.cloneNode(true));
  }
  for (const chooser of document.querySelectorAll(".game-chooser")) offerGames(chooser);
}

/** A list of well-known games, and then any other, one's own, and the rules that a link brought. */
function offerGames(chooser: Element): void {
  const list = find("select", HTMLSelectElement, chooser);
  const name = find("[name=game]", HTMLInputElement, chooser);
  const rules = find("[name=rules]", HTMLInputElement, chooser);
  list.append(
    ...GAMES.map((game) => element("option", {}, game)),
    new Option("another…", ""),
    new Option("your own rules", OWN),
  );
  const linked = new Option("the link’s rules", LINKED);
  const showChoice = (): void => {
    find(".other-game", HTMLElement, chooser).hidden = list.value !== "";
    find(".own-game", HTMLElement, chooser).hidden = ![OWN, LINKED].includes(list.value);
  };
  // The rules come after the name, so both have been filled.
  rules.addEventListener("filled", () => {
    linked.remove();
    if (rules.value === "") list.value = GAMES.includes(name.value) ? name.value : "";
    else if (isVersionOfDraft(rules.value)) list.value = OWN;
    else list.appendChild(linked).selected = true;
    showChoice();
  });
  list.addEventListener("change", () => {
    showChoice();
    if (list.value === "") name.select();
    else if (GAMES.includes(list.value)) name.value = list.value;
    const size = list.form?.querySelector<HTMLInputElement>("[name=n]");
    if (list.value === "bergman" && size && size.value === size.defaultValue)
      size.value = String(Math.min(Number(size.value), BERGMAN_SIZE));
  });
  find(".own-game", HTMLElement, chooser).onclick = () =>
    visit({ screen: "rules", fields: { rules: chosenRules(chooser) } });
}
