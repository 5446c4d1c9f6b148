/** @import { Look, Piece, Profile } from "../types.js" */

import { styled, svg } from "../dom.js";

/**
 * Draws a piece from its look. The sides differ in pattern as well as in colour: the first has
 * smooth rings, and the second a notched rim and a diamond.
 */
export class Art {
  /** The radius of the disc as it is drawn, in a square 100 wide. */
  static #RADIUS = 40;
  /** Only one set of pieces shows it. */
  static #SMILE = "M-9-10v4M9-10v4M-12 7Q0 19 12 7";
  static #CROWN = "M-18 13L-22-11L-10-1L0-19L10-1L22-11L18 13Z";

  /**
   * @param {Profile} profile
   * @param {Piece} piece
   */
  static piece(profile, { side, kind }) {
    const look = profile.looks[kind];
    const sign = Art.#sign(look, profile.looks.slice(0, kind));
    const transform = `scale(${(look.radius * 100 * 1.04) / Art.#RADIUS})`;
    const face = svg("g", { transform: "translate(0 -3)" }, ...Art.#face(side, sign));
    const body = svg("g", { transform }, ...Art.#base(), face);
    const { colour } = profile.sides[side];
    const shade = Art.isPale(colour) ? "pale" : "deep";
    const attributes = { viewBox: "-50 -50 100 100", class: `art ${shade}`, "aria-hidden": "true" };
    return styled(svg("svg", attributes, body), { colour });
  }

  static #base() {
    return [
      svg("circle", { class: "shadow", cy: 6, r: Art.#RADIUS }),
      svg("ellipse", { class: "halo", rx: Art.#RADIUS + 5, ry: Art.#RADIUS + 8 }),
      svg("circle", { class: "edge", cy: 3, r: Art.#RADIUS - 1 }),
    ];
  }

  /**
   * @param {number} side
   * @param {SVGElement | null} sign
   */
  static #face(side, sign) {
    const disc = svg("circle", { class: "disc", r: Art.#RADIUS - 1 });
    const shine = svg("path", { class: "shine", d: "M-38 0A38 38 0 0 1 38 0A38 30 0 0 0-38 0" });
    const rim = svg("circle", { class: side === 0 ? "groove" : "notches", r: 30, pathLength: 24 });
    const centre =
      side === 0
        ? svg("circle", { class: "groove centre", r: 17 })
        : svg("path", { class: "diamond centre", d: "M0-13L13 0L0 13L-13 0Z" });
    const smile = svg("path", { class: "smile", d: Art.#SMILE });
    return [disc, shine, rim, ...(sign ? [sign] : [centre, smile])];
  }

  /**
   * A kind that would look like an earlier one, or whose mark is unknown, shows its letter.
   * @param {Look} look
   * @param {Look[]} earlier
   */
  static #sign(look, earlier) {
    const letter = svg("text", { class: "letter" }, look.letter);
    if (earlier.some((it) => it.radius === look.radius && it.mark === look.mark)) return letter;
    if (look.mark === "crown") return svg("path", { class: "crown", d: Art.#CROWN });
    if (look.mark === "ring") return svg("circle", { class: "ring", r: 16 });
    return look.mark === null ? null : letter;
  }

  /** @param {string} colour As `#RRGGBB`. Green carries most of a colour's lightness. */
  static isPale(colour) {
    return Number.parseInt(colour.slice(3, 5), 16) > 0x99;
  }
}
