// A finding on the screen: its picture, its words, and what can be done with it.
import { visit, type Address } from "../address";
import { button, element } from "../dom";
import { rulesListing, rulesRemarks } from "../own-rules";
import { pack } from "../packing";
import { copyLinkButton, saveLink } from "../share";
import { chartElement } from "./chart";
import { GraphPicture } from "./graph";
import { chartFile, graphFile } from "./picture-file";
import { proofElements } from "./proof";
import { proseElements } from "./prose";
import type { Finding } from "./types";

function playButton(
  { n_to_play, certificate }: Finding,
  address: Address,
): HTMLElement | undefined {
  if (!n_to_play) return undefined;
  const play = async (): Promise<void> => {
    const packed =
      certificate === undefined ? (address.fields.proof ?? "") : await pack(certificate);
    visit({ screen: "strategy", fields: { n: String(n_to_play), proof: packed } });
  };
  return button(
    { id: "play-strategy", class: "primary" },
    () => void play(),
    "Play against the strategy",
  );
}

function strategyButton({ screen, fields }: Address): HTMLElement {
  const look = (): void => visit({ screen, fields: { ...fields, strategy: "1" } });
  return button({}, look, "Look for a strategy to play against");
}

export function findingElements(finding: Finding, address: Address): HTMLElement[] {
  const { subtitle, chart, graph, proof, omission, certificate, as_read: rules } = finding;
  const svg = chart ? chartFile(chart, rules) : graph && graphFile(graph, rules);
  const files = [
    svg !== undefined && { label: "Save as SVG", name: `zeck-${address.screen}.svg`, text: svg },
    certificate !== undefined && {
      label: "Save the certificate",
      name: "zeck-proof.json",
      text: certificate,
    },
    ...(finding.files ?? []),
  ].filter((file) => file !== false);
  return [
    chart ? chartElement(chart) : element("h3", {}, finding.title),
    subtitle !== undefined && element("p", {}, subtitle),
    graph !== undefined && new GraphPicture(graph).root,
    element(
      "figcaption",
      {},
      ...rulesRemarks(address.fields.rules, finding.note),
      ...proseElements(finding.text),
      rules !== undefined && rulesListing(rules),
    ),
    element(
      "div",
      { class: "actions" },
      finding.may_have_strategy ? strategyButton(address) : playButton(finding, address),
      copyLinkButton(address),
      ...files.map(saveLink),
    ),
    omission !== undefined && element("p", { class: "aside" }, omission),
    ...(proof ? proofElements(proof, rules) : []),
  ].filter((part) => part !== false);
}
