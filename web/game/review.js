/** @import { Act, Remark, Review, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { allOf, figure, phrase } from "../catalogue.js";
import { byId, html, Memo, onClick, reveal, setText, styled, svg } from "../dom.js";
import { faultsOf, progressOf } from "./findings.js";
import { numberOf } from "./tree.js";

/** The graph of a whole game with its mistakes marked, and their count for each player. */
export class ReviewPanel {
  #graph = byId("graph");
  #content = new Memo();
  /** @type {Review | null} */
  #review = null;
  #tree;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    this.#tree = tree;
    this.#graph.addEventListener("click", (event) => {
      const marker = event.target instanceof Element && event.target.closest("button");
      const node = marker ? Number(marker.dataset.node) : this.#remarkAt(event)?.node;
      if (node !== undefined) act({ do: "go", node });
    });
    onClick({
      "turning-point": () => act({ do: "go", node: this.#review?.turn?.node }),
      "review-quick": () => act({ do: "review", effort: "quick" }),
      "review-deep": () => act({ do: "review", effort: "deep" }),
    });
  }

  /** @param {State} state */
  show(state) {
    const review = (this.#review = state.analysing ? state.review : null);
    reveal({ review: review !== null });
    if (!review) return;
    if (this.#content.changed(review, state.serial)) this.#draw(state, review);
    const index = review.remarks.findIndex((remark) => remark.node === state.node);
    const ply = index < 0 ? 0 : review.skipped + index + 1;
    styled(this.#graph, { now: ply / review.length });
  }

  /**
   * @param {State} state
   * @param {Review} review
   */
  #draw(state, review) {
    const [first, second] = state.position.profile.sides;
    const markers = review.remarks.flatMap((remark, index) => {
      const place = { x: (review.skipped + index + 1) / review.length, y: 1 - remark.chances };
      return remark.fault ? styled(this.#marker(remark), place) : [];
    });
    styled(this.#graph, { first: first.colour, second: second.colour });
    this.#graph.replaceChildren(ReviewPanel.#curve(review, first.name), ...markers);
    const summary = review.running ? html("p", {}, progressOf(review)) : this.#table(state, review);
    byId("summary").replaceChildren(summary);
    setText("accuracy", ReviewPanel.#accuracy(state, review));
    reveal({ "turning-point": review.turn !== null });
    setText("turning-point", review.turn?.words ?? "");
  }

  /**
   * @param {Review} review
   * @param {string} first
   */
  static #curve({ start, skipped, remarks, length }, first) {
    const heights = [start, ...remarks.map((remark) => remark.chances)];
    const points = heights.map((chances, index) => `${skipped + index},${1 - chances}`).join(" ");
    const last = skipped + remarks.length;
    const area = (/** @type {number} */ edge) => `${skipped},${edge} ${points} ${last},${edge}`;
    const frame = { viewBox: `0 0 ${length} 1`, preserveAspectRatio: "none" };
    return svg(
      "svg",
      { ...frame, role: "img", "aria-label": phrase("page-review-graph", { side: first }) },
      svg("polygon", { class: "first", points: area(1) }),
      svg("polygon", { class: "second", points: area(0) }),
      svg("path", { class: "level", d: `M0 0.5H${length}` }),
      svg("polyline", { points }),
    );
  }

  /** @param {Remark} remark */
  #marker({ node, fault, mark }) {
    const move = this.#tree.node(node);
    const label = `${numberOf(move)} ${move.label}${mark}`;
    const title = phrase("page-review-marker", { move: label, fault: fault ?? "" });
    const attributes = { class: `marker ${fault}`, title, "aria-label": title, "data-node": node };
    return html("button", attributes, mark);
  }

  /**
   * @param {State} state
   * @param {Review} review
   */
  #table(state, review) {
    const faults = [0, 1].map((side) => faultsOf(review, this.#tree, side));
    const heads = faults[0].map(({ fault }) =>
      html("th", { class: fault, scope: "col" }, phrase("page-review-heading", { fault })),
    );
    const rows = state.position.profile.sides.map(({ name }, side) => {
      const cells = faults[side].map(({ count }) => html("td", {}, String(count)));
      return html("tr", {}, html("th", { scope: "row" }, name), ...cells);
    });
    return html("table", {}, html("tr", {}, html("td"), ...heads), ...rows);
  }

  /**
   * A side that has had no choice of moves has none.
   * @param {State} state
   * @param {Review} review
   */
  static #accuracy({ position }, { accuracy }) {
    const shares = accuracy.flatMap((percent, index) => {
      if (percent === null) return [];
      const [side, share] = [
        position.profile.sides[index].name,
        figure(percent / 100, { style: "percent" }),
      ];
      return phrase("page-review-share", { side, share });
    });
    return shares.length > 0 ? phrase("page-review-accuracy", { shares: allOf(shares) }) : "";
  }

  /** @param {MouseEvent} event */
  #remarkAt(event) {
    if (!this.#review) return undefined;
    const { remarks, skipped, length } = this.#review;
    const box = this.#graph.getBoundingClientRect();
    const ply = Math.round(((event.clientX - box.left) / box.width) * length);
    return remarks[Math.max(ply - skipped - 1, 0)];
  }
}
