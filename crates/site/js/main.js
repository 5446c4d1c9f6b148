/** @import { Messages } from "../../../web/catalogue.js" */

import { App } from "../../../web/app.js";
import { Catalogue } from "../../../web/catalogue.js";
import { byId } from "../../../web/dom.js";
import { Theme } from "../../../web/theme.js";
import { Site } from "./site.js";

/** Has the hosted site kept for use offline. The one file has no manifest, and needs none of this. */
async function keepOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  // A browser may forbid it, as may plain HTTP. The site then works online.
  await navigator.serviceWorker.register("offline.js");
}

/**
 * The words of the first of the browser's languages that the site has, or else its first.
 * @returns {Messages}
 */
function preferredWords() {
  /** @type {Messages[]} */
  const all = JSON.parse(byId("words").textContent);
  const baseOf = (/** @type {string} */ tag) => tag.split("-")[0];
  const fitting = navigator.languages.flatMap((tag) => [
    ...all.filter(({ language }) => language.toLowerCase() === tag.toLowerCase()),
    ...all.filter(({ language }) => baseOf(language) === baseOf(tag)),
  ]);
  return fitting[0] ?? all[0];
}

new Catalogue(preferredWords()).install();
// gate.js has said what is wrong.
if (document.getElementById("too-old")?.hidden) {
  new Theme();
  const site = new Site();
  const app = new App(site);
  app.start();
  app.greet();
  // By then the browser's cache has the module, so it is not downloaded twice.
  site.loaded.then(keepOffline).catch(() => null);
}
