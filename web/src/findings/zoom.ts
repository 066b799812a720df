// A frame in which a picture scrolls, and the buttons that zoom it or show it whole.
import { button, element } from "../dom";
import type { Box, Size } from "./types";

/** Any smaller, and a graph's notes are hard to read. */
const READABLE_SCALE = 0.8;
/** That is borne down to here, if it saves cutting the picture. */
const BEARABLE_SCALE = 0.65;
const LARGEST_SCALE = 2;
const ZOOM_FACTOR = 1.4;
/** Room for a scroll bar, or for the ring around a box. */
const SPARE_PIXELS = 24;

export function boxAround(boxes: Box[]): Box {
  const span = (middle: "x" | "y", size: "width" | "height"): [middle: number, size: number] => {
    const least = Math.min(...boxes.map((box) => box[middle] - box[size] / 2));
    const most = Math.max(...boxes.map((box) => box[middle] + box[size] / 2));
    return [(least + most) / 2, most - least];
  };
  const [[x, width], [y, height]] = [span("x", "width"), span("y", "height")];
  return { x, y, width, height };
}

export class ZoomFrame {
  readonly root: HTMLElement;
  readonly controls: HTMLElement;
  private scale = 1;
  /** Until the user chooses, the scale follows the frame. */
  private choice: number | "whole" | undefined;
  private sights: Box[] = [];

  /** Unless the user zooms, something as wide as `widest` is never cut. */
  constructor(
    private readonly picture: SVGElement,
    private readonly size: Size,
    private readonly widest: number,
  ) {
    this.root = element("div", { class: "zoom-frame", tabindex: 0 }, picture);
    this.root.style.height = `${size.height}px`;
    this.controls = element(
      "div",
      { class: "zoom" },
      button({ "aria-label": "Zoom out" }, () => this.choose(this.scale / ZOOM_FACTOR), "−"),
      button({ "aria-label": "Fit the whole graph" }, () => this.choose("whole"), "Fit"),
      button({ "aria-label": "Zoom in" }, () => this.choose(this.scale * ZOOM_FACTOR), "+"),
    );
    new ResizeObserver(() => this.lookAt(this.sights)).observe(this.root, { box: "border-box" });
  }

  /** Centres the first of these that fits in the frame, or else the last. */
  lookAt(sights: Box[]): void {
    this.sights = sights;
    if (this.root.offsetWidth === 0) return;
    this.rescale();
    const fits = ({ width, height }: Box): boolean =>
      width * this.scale + SPARE_PIXELS <= this.root.offsetWidth &&
      height * this.scale + SPARE_PIXELS <= this.root.offsetHeight;
    const sight = sights.find(fits) ?? sights.at(-1);
    if (sight) this.centre(sight.x, sight.y);
  }

  private choose(choice: number | "whole"): void {
    const [picture, frame] = [this.picture, this.root].map((one) => one.getBoundingClientRect());
    if (!picture || !frame) return;
    const x = (frame.x + this.root.clientWidth / 2 - picture.x) / this.scale;
    const y = (frame.y + this.root.clientHeight / 2 - picture.y) / this.scale;
    this.choice = choice;
    this.rescale();
    this.centre(x, y);
  }

  private rescale(): void {
    const { width, height } = this.size;
    const { offsetWidth, offsetHeight } = this.root;
    // The frame's size has been rounded, perhaps up.
    const whole = Math.min((offsetWidth - 1) / width, (offsetHeight - 1) / height, 1);
    const room = offsetWidth - SPARE_PIXELS;
    const uncut = [whole, room / width].find((scale) => scale >= BEARABLE_SCALE);
    const readable = Math.min(READABLE_SCALE, uncut ?? room / this.widest);
    const wanted = this.choice === "whole" ? whole : (this.choice ?? readable);
    this.scale = Math.min(Math.max(wanted, whole), LARGEST_SCALE);
    this.picture.style.cssText = `width: ${this.scale * width}px; height: ${this.scale * height}px`;
    this.root.classList.toggle("is-whole", this.scale === whole);
  }

  private centre(x: number, y: number): void {
    const { clientWidth, clientHeight } = this.root;
    this.root.scrollTo(x * this.scale - clientWidth / 2, y * this.scale - clientHeight / 2);
  }
}
