/** What a review has to say of the position on the board. */

/** @import { Review, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { allOf, phrase } from "../catalogue.js";
import { numberOf } from "./tree.js";

/**
 * The fault of the move that was just made, or else at either end of the game the whole verdict.
 * @param {State} state
 * @param {Tree} tree
 * @returns {{headline?: string, detail?: string}}
 */
export function findingAt(state, tree) {
  const { review, analysing, advice, live } = state;
  if (!review || !analysing || advice) return {};
  const node = tree.node(state.node);
  const { fault, mark, words } = review.remarks.find((it) => it.node === node.id) ?? {};
  if (fault) {
    const move = `${numberOf(node)} ${node.label}${mark}`;
    return {
      headline: phrase("page-review-marker", { move, fault }),
      detail: node.lesson || words,
    };
  }
  if (node.id !== live && node.parent !== null) return {};
  return { detail: review.running ? progressOf(review) : verdict(state, review, tree) };
}

/** @param {Review} review */
export function progressOf({ done, length }) {
  return phrase("page-review-progress", { done, total: length });
}

/**
 * How many faults of each kind `side` has made, the mildest first.
 * @param {Review} review
 * @param {Tree} tree
 * @param {number} side
 */
export function faultsOf({ remarks }, tree, side) {
  const own = remarks.filter((remark) => tree.node(remark.node).side === side);
  return ["inaccuracy", "mistake", "blunder"].map((fault) => {
    return { fault, count: own.filter((remark) => remark.fault === fault).length };
  });
}

/**
 * @param {State} state
 * @param {Review} review
 * @param {Tree} tree
 */
function verdict({ position }, review, tree) {
  const sentences = position.profile.sides.map(({ name: side }, index) => {
    const made = faultsOf(review, tree, index).filter(({ count }) => count > 0);
    const faults = allOf(
      made.map(({ fault, count }) => phrase("page-fault-count", { fault, count })),
    );
    return faults ? phrase("page-verdict", { side, faults }) : phrase("page-faultless", { side });
  });
  return sentences.join(" ");
}
