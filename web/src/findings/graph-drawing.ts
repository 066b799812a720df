// Draws a graph that has been laid out.
import { svgElement } from "../dom";
import { HEADING, NOTE, PADDING, type Type } from "./graph-type";
import type { PlacedEdge, PlacedGraph, PlacedNode, Point } from "./types";

// The colours of the library's pictures.
const MUTED = "#5d6877";
const RUST = "#c8500f";
export const PAPER = "#ffffff";

/** `top` is that of the line. */
function textAt(x: number, top: number, words: string, { size, line }: Type): SVGElement {
  return svgElement("text", { x, y: top + line / 2 + 0.35 * size, "font-size": size }, words);
}

/** A curve from the first point to the last, which rounds the corners between them. */
function curveThrough(points: Point[]): string {
  const parts = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) return `${index === 0 ? "M" : "L"}${point.x} ${point.y}`;
    return `Q${point.x} ${point.y} ${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  });
  return parts.join("");
}

function arrowhead([from, tip]: Point[], fill: string): SVGElement | undefined {
  if (!from || !tip) return undefined;
  const degrees = (Math.atan2(tip.y - from.y, tip.x - from.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  return svgElement("path", { d: "M1 0L-8 4V-4z", fill, transform });
}

function drawEdge(edge: PlacedEdge): SVGElement {
  const colour = edge.is_marked ? RUST : MUTED;
  const lines = edge.label ? edge.label.split("\n") : [];
  const top = edge.y - (lines.length * NOTE.line) / 2;
  return svgElement(
    "g",
    { class: "edge" },
    svgElement("path", {
      d: curveThrough(edge.points),
      fill: "none",
      stroke: colour,
      "stroke-width": edge.is_marked ? 2.5 : 1,
      "stroke-dasharray": edge.is_solid ? undefined : "5 3",
    }),
    arrowhead(edge.points.slice(-2), colour),
    svgElement(
      "g",
      {
        fill: colour,
        stroke: PAPER,
        "stroke-width": 5,
        "stroke-linejoin": "round",
        "paint-order": "stroke",
      },
      ...lines.map((line, index) => textAt(edge.x, top + index * NOTE.line, line, NOTE)),
    ),
  );
}

function drawNode({ x, y, width, height, heading, notes, shading }: PlacedNode): SVGElement {
  const top = y - height / 2;
  return svgElement(
    "g",
    { class: "node", fill: shading.ink },
    svgElement("rect", {
      x: x - width / 2,
      y: top,
      width,
      height,
      rx: 7,
      fill: shading.fill,
      stroke: MUTED,
    }),
    // Wide spaces, so that `1 13` is not taken for one number.
    textAt(x, top + PADDING, heading.replace(/(?<=\p{N}) (?=\d)/gu, "\u2002"), HEADING),
    ...notes.map((note, index) =>
      textAt(x, top + PADDING + HEADING.line + index * NOTE.line, note, NOTE),
    ),
  );
}

export interface Drawing {
  svg: SVGElement;
  /** In the graph's order. */
  nodes: SVGElement[];
  edges: SVGElement[];
}

export function drawGraph(graph: PlacedGraph): Drawing {
  const [nodes, edges] = [graph.nodes.map(drawNode), graph.edges.map(drawEdge)];
  const { width, height } = graph;
  const svg = svgElement(
    "svg",
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": graph.title,
      "font-family": "Helvetica, Arial, sans-serif",
      "text-anchor": "middle",
    },
    ...edges,
    ...nodes,
  );
  return { svg, nodes, edges };
}
