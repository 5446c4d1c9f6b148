/** Finds the way around the tree of a game's moves. */

/** @import { State, TreeNode } from "../types.js" */

/**
 * @param {State} state
 * @param {number} id
 */
export function nodeOf(state, id) {
  return state.tree.find((node) => node.id === id) ?? state.tree[0];
}

/**
 * The moves of the game itself, from the first.
 * @param {State} state
 */
export function mainLine(state) {
  const byId = new Map(state.tree.map((node) => [node.id, node]));
  const line = [];
  for (let node = byId.get(state.live); node && node.parent !== null;) {
    line.push(node);
    node = byId.get(node.parent);
  }
  return line.reverse();
}

/**
 * The move that stands `offset` places from the one on the board, among its alternatives.
 * @param {State} state
 * @param {number} offset
 * @returns {number | undefined}
 */
export function sibling(state, offset) {
  const { parent } = nodeOf(state, state.node);
  const alternatives = parent === null ? [] : nodeOf(state, parent).children;
  return alternatives[alternatives.indexOf(state.node) + offset];
}

/** @param {TreeNode} node */
export function numberOf(node) {
  return node.isReply ? `${node.number}…` : `${node.number}.`;
}
