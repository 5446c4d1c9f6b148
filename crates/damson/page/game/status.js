/** What is going on, in a line or two, and the buttons that answer it. */

/** @import { State } from "../types.js" */

import { byId, reveal, setText } from "../dom.js";
import { sentence } from "../words.js";

/** @param {State} state */
export function showStatus(state) {
  const { headline, detail } = status(state);
  const [playing, atEnd] = [!state.analysing, state.node === state.live];
  const awaitsAnswer = playing && state.offer !== null && !state.computer[1 - state.offer];
  const finished = playing && atEnd && state.over;
  setText("headline", headline);
  setText("detail", detail);
  byId("status").classList.toggle("finished", state.outcome !== null);
  byId("status").classList.toggle("brief", state.analysing);
  reveal({ accept: awaitsAnswer, decline: awaitsAnswer, return: playing && !atEnd });
  reveal({ "see-review": finished && state.tree.length > 1, rematch: finished });
}

/** @param {State} state */
export function status(state) {
  const { outcome, offer, advice, duty } = state;
  const { sides } = state.position.profile;
  if (outcome) return { headline: outcome.verdict, detail: sentence(outcome.reason) };
  if (offer !== null && !state.analysing) {
    const detail = `${sides[1 - offer].name} may accept or decline.`;
    return { headline: `${sides[offer].name} offers a draw`, detail };
  }
  const mover = sides[state.position.turn].name;
  const claim = state.mayClaim ? "A draw may be claimed." : "";
  const detail = advice ? sentence(advice.words) : duty ? `${mover} ${duty}.` : claim;
  return { headline: headline(state, mover), detail };
}

/**
 * @param {State} state
 * @param {string} mover
 */
function headline({ analysing, node, live, computer, position }, mover) {
  if (analysing) return `${mover} to move`;
  if (node !== live) return "Looking back";
  if (computer[position.turn]) return `${mover} is thinking…`;
  return computer.includes(true) ? "Your move" : `${mover} to move`;
}
