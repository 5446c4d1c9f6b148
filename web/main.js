import { Catalogue } from "./catalogue.js";
import { enter } from "./share/entry.js";
import { Theme } from "./theme.js";

// Before any request, so that a dark page never opens light.
new Theme();
new Catalogue(await (await fetch("words.json")).json()).install();
enter();
