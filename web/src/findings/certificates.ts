// The screen that checks a certificate: one that is chosen, dropped anywhere, linked, or the example.
import { visit, withDefaults, writeAddress } from "../address";
import { element, find, part } from "../dom";
import { pack } from "../packing";
import type { Fields } from "../protocol";
import type { Screen } from "../screen";
import { Cancelled, type Solver } from "../solver";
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

// bundle.js fills it in, from examples/fibonacci.json.
declare const EXAMPLE_CERTIFICATE: string;

/** Reading one takes forty times its size, of the page's gigabyte. */
const MOST_MEGABYTES = 20;

interface Given {
  name: string;
  /** As in a link. */
  packed: Promise<string>;
  /** Once it has been checked. */
  verdict?: { proof: string; outcome: Outcome };
}

async function packFile(file: File, isAlone: boolean): Promise<string> {
  if (!isAlone) throw new Error("this page checks one certificate at a time");
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Error(`this page takes certificates of up to ${MOST_MEGABYTES} MB`);
  return pack(await file.arrayBuffer());
}

export class CheckScreen implements Screen {
  readonly tab = "proofs";
  /** The last one, whatever became of it. No verdict on an earlier one is ever shown. */
  private given: Given | undefined;
  private closings = 0;

  constructor(private readonly solver: Solver) {
    const chooser = find("#certificate-file", HTMLInputElement);
    chooser.addEventListener("change", () => {
      this.takeFiles([...(chooser.files ?? [])]);
      chooser.value = ""; // or the same file could not be chosen again, once mended
    });
    part("example-certificate").onclick = () =>
      this.take({ name: "The proof for fibonacci", packed: pack(EXAMPLE_CERTIFICATE) });
    addEventListener("dragover", (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    addEventListener("drop", (event) => {
      if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.takeFiles([...event.dataTransfer.files]);
    });
  }

  open(linked: Fields): void {
    const { proof } = withDefaults(linked, { proof: "" });
    if (proof && proof !== this.given?.verdict?.proof)
      this.given = { name: "The certificate in the link", packed: Promise.resolve(proof) };
    if (this.given?.verdict) {
      writeAddress({ screen: "check", fields: { proof: this.given.verdict.proof } });
      show(this.given.verdict.outcome);
    } else if (this.given) void this.check(this.given, Boolean(proof));
    else showOnly(element("p", {}, "No certificate has been given yet."));
  }

  close(): void {
    this.closings++;
    keepPlace();
    this.solver.abandon();
  }

  private takeFiles(files: File[]): void {
    if (!files[0]) return;
    const name = files.map((file) => file.name).join(", ");
    this.take({ name, packed: packFile(files[0], files.length === 1) });
  }

  private take(given: Given): void {
    this.given = given;
    visit({ screen: "check", fields: {} });
  }

  private async check(given: Given, isLink: boolean): Promise<void> {
    const closings = this.closings;
    const isStale = (): boolean => closings !== this.closings;
    const source = element("p", { class: "source" }, given.name);
    showOnly(source);
    showBusy();
    try {
      const proof = await given.packed;
      const address = { screen: "check", fields: { proof } };
      if (isStale()) return;
      if (!isLink) writeAddress(address);
      const finding = await this.solver.ask<Finding>("check", address.fields);
      const content = [source, ...findingElements(finding, address)];
      given.verdict = { proof, outcome: { state: "found", content } };
      show(given.verdict.outcome);
    } catch (error) {
      if (isStale()) return;
      const refusal = [source, element("h3", {}, "✕ Not accepted"), faultElement(error)];
      if (error instanceof Cancelled)
        showOnly(source, element("p", {}, "Cancelled. It has not been checked."));
      else show({ state: "rejected", content: refusal });
    }
    revealFinding();
  }
}
