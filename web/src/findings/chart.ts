// One of the library's charts, in the width that suits the room for it.
import { element } from "../dom";
import type { Chart } from "./types";

const TOOLTIP = "path > title";

/** The library escapes its text, and the page's policy lets no other script run. */
export function parseSvg(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}

/** A tooltip is repeated at the foot of the chart, as a finger brings none up. */
export function chartElement(chart: Chart): HTMLElement {
  const narrow = parseSvg(chart.narrow);
  const plate = element(
    "div",
    { class: "plate chart" },
    element("div", { class: "when-wide" }, parseSvg(chart.wide)),
    element(
      "div",
      { class: "when-narrow" },
      element("h4", {}, narrow.querySelector("title")?.textContent),
      element("p", {}, narrow.querySelector("desc")?.textContent),
      narrow,
    ),
  );
  if (!plate.querySelector(TOOLTIP)) return plate;
  const readout = plate.appendChild(
    element("p", { class: "readout" }, "Point at an n to read it."),
  );
  plate.addEventListener("pointerover", ({ target }) => {
    if (target instanceof SVGPathElement && target.textContent)
      readout.textContent = target.textContent;
  });
  return plate;
}
