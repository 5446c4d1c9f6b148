/** What a move does to the board. */

/** @import { Hop, Move } from "../types.js" */

/** @param {Hop} hop */
export function explodes(hop) {
  return hop.removed.includes(hop.to);
}

/**
 * The marks that a move leaves until the next one.
 * @param {Move | null} move
 */
export function traceOf(move) {
  return { last: move?.path ?? [], cleared: move?.hops.flatMap((hop) => hop.removed) ?? [] };
}
