/** What a move does to the board. */

/** @import { Hop, Move } from "../types.js" */

/** @param {Hop} hop Whether it removes or changes a piece. */
export function strikes(hop) {
  return hop.removed.length + hop.changed.length > 0;
}

/**
 * The marks that a move leaves until the next one.
 * @param {Move | null} move
 */
export function traceOf(move) {
  return { last: move?.path ?? [], cleared: move?.hops.flatMap((hop) => hop.removed) ?? [] };
}
