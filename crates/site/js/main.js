import { App } from "../../../web/app.js";
import { Theme } from "../../../web/theme.js";
import { Site } from "./site.js";

/** Has the hosted site kept for use offline. The one file has no manifest, and needs none of this. */
async function keepOffline() {
  if (!document.querySelector("link[rel=manifest]")) return;
  // A browser may forbid it, as may plain HTTP. The site then works online.
  await navigator.serviceWorker.register("offline.js");
}

// gate.js has said what is wrong.
if (document.getElementById("too-old")?.hidden) {
  new Theme();
  const site = new Site();
  new App(site).start();
  // By then the browser's cache has the module, so it is not downloaded twice.
  site.loaded.then(keepOffline).catch(() => null);
}
