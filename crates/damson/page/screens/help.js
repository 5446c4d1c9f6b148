/** The rules in force, the pieces and the keys. */

/** @import { Profile } from "../types.js" */

import { Art } from "../board/art.js";
import { byId, find, html, setText } from "../dom.js";
import { capital } from "../words.js";

/** @param {Profile} profile */
export function showHelp(profile) {
  const kinds = profile.looks.map((look, kind) => {
    const pictures = profile.sides.map((_, side) => Art.piece(profile, { side, kind }));
    return html("li", {}, ...pictures, capital(look.name));
  });
  setText("help-title", profile.title);
  byId("legend").replaceChildren(...kinds);
  byId("articles").replaceChildren(...profile.articles.map((text) => html("li", {}, text)));
  find("help", HTMLDialogElement).showModal();
}
