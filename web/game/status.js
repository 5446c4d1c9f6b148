/** What is going on, in a line or two. */

/** @import { Outcome, State } from "../types.js" */

import { byId, setText } from "../dom.js";
import { sentence } from "../words.js";
import { newsOf } from "./company.js";

/** @param {State} state */
export function showStatus(state) {
  const { headline, detail } = status(state);
  setText("headline", headline);
  setText("detail", detail);
  byId("status").classList.toggle("finished", state.outcome !== null);
  byId("status").classList.toggle("brief", state.analysing);
}

/** @param {State} state */
export function status(state) {
  if (state.training && !state.analysing) return state.training;
  const { outcome, result, advice, shared } = state;
  const [words, news] = [advice ? sentence(advice.words) : "", shared && newsOf(state, shared)];
  if (outcome) {
    return { headline: outcome.verdict, detail: `${sentence(outcome.reason)} ${news || words}` };
  }
  const mover = state.position.profile.sides[state.position.turn].name;
  const detail = words || dutyOf(state, mover);
  const first = result ? `${ending(result)} ${news ?? ""}` : (news ?? offerOf(state));
  return { headline: headline(state, mover), detail: `${first.trim()} ${detail}`.trim() };
}

/** @param {Outcome} result Of the game itself, while the board shows another position. */
function ending({ reason, verdict }) {
  return `The game is over: ${verdict}. ${sentence(reason)}`;
}

/**
 * @param {State} state
 * @param {string} mover
 */
function dutyOf({ duty, mayClaim }, mover) {
  if (duty) return `${mover} ${duty}.`;
  return mayClaim ? "A draw may be claimed." : "";
}

/** @param {State} state */
function offerOf({ offer, analysing, position }) {
  return offer === null || analysing ? "" : `${position.profile.sides[offer].name} offers a draw.`;
}

/**
 * @param {State} state
 * @param {string} mover
 */
function headline({ analysing, node, live, computer, position, clock, shared }, mover) {
  if (analysing) return `${mover} to move`;
  if (node !== live) return "Looking back";
  if (clock?.paused) return "Paused";
  if (shared?.waiting)
    return shared.seat === null ? "Waiting for the players" : "Waiting for your opponent";
  if (shared?.seat === position.turn) return "Your move";
  if (computer[position.turn]) return `${mover} is thinking…`;
  return computer.includes(true) ? "Your move" : `${mover} to move`;
}
