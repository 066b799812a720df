// Pictures as files, which say all that is needed to read them. `rules` are those of a game that
// has no name to go by.
import { svgElement } from "../dom";
import { parseSvg } from "./chart";
import { drawGraph, PAPER } from "./graph-drawing";
import { NOTE } from "./graph-type";
import type { Chart, PlacedGraph } from "./types";

/** Beside a wider graph the words grow, so that they can be read when all is seen at once. */
const WIDEST_UNDER_CAPTION = 1200;
/** As in the library's figures. */
const FIGURE_WIDTH = 720;
const MARGIN = 24;
/** As much of a rule as fits between the margins. */
const RULE_LINE = /.{1,90}/gu;
const MOST_RULE_LINES = 60;

function sizeOf(svg: Element, side: "width" | "height"): number {
  return Number(svg.getAttribute(side));
}

function drawRules(rules: string): Element {
  const all = rules.match(RULE_LINE) ?? [];
  const lines = ["The rules:", ...all.slice(0, MOST_RULE_LINES)];
  if (all.length > MOST_RULE_LINES) lines.push(`… and ${all.length - MOST_RULE_LINES} more lines`);
  return svgElement(
    "svg",
    {
      width: FIGURE_WIDTH,
      height: (lines.length + 2) * NOTE.line,
      "font-family": "monospace",
      "font-size": NOTE.size,
    },
    ...lines.map((line, index) =>
      svgElement(
        "text",
        { x: MARGIN, y: (index + 1.5) * NOTE.line, "font-weight": index === 0 && "bold" },
        line,
      ),
    ),
  );
}

/** The picture in the middle, with any caption above it and any rules below. */
function sheet(caption: Element | undefined, picture: Element, rules: string | undefined): string {
  const width = Math.max(sizeOf(picture, "width"), FIGURE_WIDTH);
  const wordScale = Math.max(width / WIDEST_UNDER_CAPTION, 1);
  let height = 0;
  const next = (svg: Element, left: number, scale: number): Element => {
    const transform = `translate(${left} ${height}) scale(${scale})`;
    height += scale * sizeOf(svg, "height");
    return svgElement("g", { transform }, svg);
  };
  const parts = [
    caption && next(caption, 0, wordScale),
    next(picture, (width - sizeOf(picture, "width")) / 2, 1),
    rules !== undefined && next(drawRules(rules), 0, wordScale),
  ];
  const paper = svgElement("rect", { width, height, fill: PAPER });
  return new XMLSerializer().serializeToString(
    svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, paper, ...parts),
  );
}

export function chartFile({ wide }: Chart, rules: string | undefined): string {
  return rules === undefined ? wide : sheet(undefined, parseSvg(wide), rules);
}

export function graphFile(graph: PlacedGraph, rules: string | undefined): string {
  return sheet(parseSvg(graph.caption), drawGraph(graph).svg, rules);
}
