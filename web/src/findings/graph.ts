// A graph on the screen, with its key. It can light up one step of a proof.
import { element } from "../dom";
import { drawGraph, type Drawing } from "./graph-drawing";
import type { PlacedGraph, Step } from "./types";
import { boxAround, ZoomFrame } from "./zoom";

export class GraphPicture {
  readonly root: HTMLElement;
  private readonly drawing: Drawing;
  private readonly frame: ZoomFrame;

  constructor(private readonly graph: PlacedGraph) {
    this.drawing = drawGraph(graph);
    const widest = Math.max(...graph.nodes.map(({ width }) => width));
    this.frame = new ZoomFrame(this.drawing.svg, graph, widest);
    this.frame.lookAt(graph.nodes.slice(0, 1));
    const key = graph.key.map(({ sample, meaning, shading }) =>
      element(
        "span",
        {},
        element("samp", { style: `background: ${shading.fill}; color: ${shading.ink}` }, sample),
        meaning,
      ),
    );
    this.root = element(
      "div",
      { class: "plate graph" },
      element(
        "div",
        { class: "graph-bar" },
        element("p", { class: "key" }, ...key),
        this.frame.controls,
      ),
      this.frame.root,
    );
  }

  /** What later steps state is faded, and the step's own node and grounds are ringed. */
  showStep(index: number, step: Step): void {
    const { nodes, edges } = this.graph;
    const faded = new Set<number>();
    nodes.forEach(({ id, steps }, place) => {
      const node = this.drawing.nodes[place];
      if (!node) return;
      if ((steps[0] ?? 0) > index) faded.add(id);
      node.classList.toggle("faded", faded.has(id));
      node.classList.toggle("current", id === step.node);
      node.classList.toggle("ground", step.others.includes(id));
      const notes = [...node.querySelectorAll("text")];
      steps.forEach((stated, order) =>
        notes.at(order - steps.length)?.classList.toggle("unsaid", stated > index),
      );
    });
    edges.forEach(({ from, to }, place) => {
      this.drawing.edges[place]?.classList.toggle("faded", faded.has(from) || faded.has(to));
    });
    const own = nodes.filter(({ id }) => id === step.node);
    const grounds = nodes.filter(({ id }) => step.others.includes(id));
    this.frame.lookAt([boxAround([...own, ...grounds]), ...own]);
  }
}
