// What engine/explore.cpp, engine/proofs.cpp and engine/proof_lesson.cpp find.
import type { Fields } from "../protocol";
import type { SavedFile } from "../share";

export interface Shading {
  fill: string;
  ink: string;
}

export interface Point {
  x: number;
  y: number;
}

export interface GraphNode {
  id: number;
  heading: string;
  notes: string[];
  /** In a proof by stealing: the steps, from 0, that the last notes state. */
  steps: number[];
  shading: Shading;
}

export interface GraphEdge {
  from: number;
  to: number;
  label: string;
  is_marked: boolean;
  is_solid: boolean;
}

export interface Graph {
  title: string;
  /** The heading and the key, as SVG. */
  caption: string;
  key: { sample: string; meaning: string; shading: Shading }[];
  nodes: GraphNode[];
  edges: GraphEdge[];
}

export interface Size {
  width: number;
  height: number;
}

/** Its point is its middle. */
export type Box = Point & Size;
export type PlacedNode = GraphNode & Box;
/** Its point is the middle of its label. */
export type PlacedEdge = GraphEdge & Point & { points: Point[] };

/** The worker lays out every graph that the engine gives. */
export interface PlacedGraph extends Graph, Size {
  nodes: PlacedNode[];
  edges: PlacedEdge[];
}

export interface Step {
  text: string;
  /** The number of cases that are open. */
  depth: number;
  node: number;
  others: number[];
}

/** One argument by stealing, or one strategy. */
export interface ProofPart {
  claim: string;
  steps: Step[];
  /** Absent if it has none, or is too large to draw. */
  graph: PlacedGraph | null;
}

export interface SmallCases {
  text: string;
  /** As in a link. Each case adds the fields that draw its graph. */
  game: Fields;
  cases: { label: string; fields: Fields }[];
  /** There may be more than are listed. */
  count: number;
  /** The last n, if they all start from ones. */
  charted_to: number | null;
}

export interface Proof {
  steals: boolean;
  opening: string;
  parts: ProofPart[];
  closing: string;
  small_cases: SmallCases | null;
  conclusion: string;
}

export interface Chart {
  wide: string;
  narrow: string;
}

export interface Finding {
  /** A chart has its own. */
  title?: string;
  subtitle?: string;
  text: string;
  note?: string;
  /** The rules, unless the game is a named one. */
  as_read?: string;
  chart?: Chart;
  graph?: PlacedGraph;
  proof?: Proof;
  /** Why a theorem comes without its proof. */
  omission?: string;
  /** An n at which the certificate holds a winning strategy. */
  n_to_play?: number | null;
  /** The proof holds none, but it is worth looking for one. */
  may_have_strategy?: boolean;
  /** Of a proof that has just been found. */
  certificate?: string;
  files?: SavedFile[];
}
