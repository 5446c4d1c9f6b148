/** The other people at a shared game, in words. */

/** @import { Offer, Shared, State } from "../types.js" */

/**
 * Whether a person at this screen plays `side`.
 * @param {State} state
 * @param {number} side
 */
export function playsHere({ shared, computer }, side) {
  return shared ? shared.seat === side : !computer[side];
}

/**
 * What the seats and offers have to say.
 * @param {State} state
 * @param {Shared} shared
 */
export function newsOf(state, { proposal, declined, held, seat, turn, round }) {
  if (round !== null) return `This is game ${round + 1}, an earlier one.`;
  if (proposal) {
    const verb = proposal.wish === "undo" ? ["ask", "for a"] : ["offer", "a"];
    const terms = proposal.wish === "same" ? " with the same colours" : "";
    return `${subject(state, proposal.side, verb[0])} ${verb[1]} ${wishOf(proposal)}${terms}.`;
  }
  if (declined) return `${subject(state, 1 - declined.side, "decline")} the ${wishOf(declined)}.`;
  if (state.over) return "";
  if (held) return "The clock waits until the player to move is back.";
  return state.node !== state.live && seat === turn ? "It is your move." : "";
}

/** @param {Offer} offer */
export function wishOf({ wish }) {
  return { draw: "draw", undo: "take-back", swap: "rematch", same: "rematch" }[wish];
}

/**
 * Whether the player of `side` is there, in a word. Nothing is said of oneself.
 * @param {Shared} shared
 * @param {number} side
 */
export function presenceOf({ seat, taken, present }, side) {
  if (side === seat) return "";
  return !taken[side] ? "open" : present[side] ? "connected" : "away";
}

/**
 * @param {State} state
 * @param {number} side
 * @param {string} verb
 */
function subject({ shared, names, position }, side, verb) {
  if (side === shared?.seat) return `You ${verb}`;
  return `${names[side] ?? position.profile.sides[side].name} ${verb}s`;
}
