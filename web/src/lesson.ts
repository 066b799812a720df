// The rules in words, as engine/lesson.hpp gives them.
import { element } from "./dom";
import { typeset } from "./typeset";

export interface Lesson {
  title: string;
  goal: string;
  topics: { heading: string; text: string; items: string[]; formula: string }[];
}

export function lessonElements({ topics }: Lesson): HTMLElement[] {
  return topics.flatMap(({ heading, text, items, formula }) => [
    element(
      "p",
      {},
      heading !== "" && element("strong", {}, `${heading}. `),
      typeset(text),
      formula !== "" && element("code", {}, formula),
    ),
    element("ul", {}, ...items.map((item) => element("li", {}, typeset(item)))),
  ]);
}
