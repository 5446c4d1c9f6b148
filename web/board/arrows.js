/** @import { Geometry } from "./geometry.js" */

import { svg } from "../dom.js";

/** @typedef {{path: number[], kind: string}} Arrow Its kind is its class in the styles. */
/** @typedef {{x: number, y: number}} Point */

/** Arrows over a board, along every square of a move. Lengths are in squares. */
export class Arrows {
  static #HEAD_LENGTH = 0.42;
  static #HEAD_HALF_WIDTH = 0.26;
  static #RING = 0.45;

  #geometry;

  /**
   * @param {Geometry} geometry
   * @param {string} classes
   */
  constructor(geometry, classes) {
    this.#geometry = geometry;
    const viewBox = `-0.5 -0.5 ${geometry.width} ${geometry.height}`;
    this.element = svg("svg", { class: classes, viewBox, "aria-hidden": "true" });
  }

  /** @param {Arrow[]} arrows The first is drawn on top. */
  show(arrows) {
    this.element.replaceChildren(...arrows.map((arrow) => this.#draw(arrow)).reverse());
  }

  /** @param {Arrow} arrow */
  #draw({ path, kind }) {
    const points = path.map((square) => this.#geometry.place(square));
    if (points.length === 1) return Arrows.#ring(points[0], kind);
    const [before, tip] = points.slice(-2);
    const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
    const neck = Arrows.#step(tip, angle, -Arrows.#HEAD_LENGTH);
    const barbs = [1, -1].map((way) =>
      Arrows.#step(neck, angle + Math.PI / 2, way * Arrows.#HEAD_HALF_WIDTH),
    );
    const shaft = svg("polyline", { points: Arrows.#list([...points.slice(0, -1), neck]) });
    const head = svg("polygon", { points: Arrows.#list([tip, ...barbs]) });
    return svg("g", { class: `arrow ${kind}` }, shaft, head);
  }

  /**
   * A path of one square points the piece out, and no more.
   * @param {Point} centre
   * @param {string} kind
   */
  static #ring({ x, y }, kind) {
    return svg("g", { class: `arrow ${kind}` }, svg("circle", { cx: x, cy: y, r: Arrows.#RING }));
  }

  /**
   * @param {Point} from
   * @param {number} angle
   * @param {number} length
   */
  static #step(from, angle, length) {
    return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
  }

  /** @param {Point[]} points */
  static #list(points) {
    return points.map(({ x, y }) => `${x},${y}`).join(" ");
  }
}
