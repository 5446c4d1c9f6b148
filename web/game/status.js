/** What is going on, in a line or two. */

/** @import { Outcome, State } from "../types.js" */

import { phrase } from "../catalogue.js";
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
  return `${phrase("page-game-over", { verdict })} ${sentence(reason)}`;
}

/**
 * @param {State} state
 * @param {string} mover
 */
function dutyOf({ duty, mayClaim }, mover) {
  if (duty) return phrase("page-duty", { side: mover });
  return mayClaim ? phrase("page-may-claim") : "";
}

/** @param {State} state */
function offerOf({ offer, analysing, position }) {
  if (offer === null || analysing) return "";
  return phrase("page-draw-offered", { side: position.profile.sides[offer].name });
}

/**
 * @param {State} state
 * @param {string} mover
 */
function headline({ analysing, node, live, computer, position, clock, shared }, mover) {
  if (analysing) return phrase("page-to-move", { side: mover });
  if (node !== live) return phrase("page-looking-back");
  if (clock?.paused) return phrase("page-paused");
  if (shared?.waiting)
    return phrase(shared.seat === null ? "page-waiting-for-players" : "page-waiting-for-opponent");
  if (shared?.seat === position.turn) return phrase("page-your-move");
  if (computer[position.turn]) return phrase("page-thinking", { side: mover });
  return computer.includes(true)
    ? phrase("page-your-move")
    : phrase("page-to-move", { side: mover });
}
