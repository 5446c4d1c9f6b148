/** Given the folder of the module and that of the site, writes the site. `make site` calls this. */

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { constants, gzipSync } from "node:zlib";
import { Bundler } from "./bundler.js";
import { homeScreenFiles } from "./home-screen.js";
import { digest, Page } from "./page.js";

/**
 * The module and the networks, compressed, by the ids under which the page finds them.
 * @param {string} moduleFolder
 * @returns {[string, Buffer][]}
 */
function parts(moduleFolder) {
  const folder = fileURLToPath(new URL("../../engine/weights", import.meta.url));
  const network = (/** @type {string} */ file) => [
    `network-${parse(file).name}`,
    join(folder, file),
  ];
  const module = ["module", join(moduleFolder, "damson_site_bg.wasm")];
  const files = [module, ...readdirSync(folder).sort().map(network)];
  const level = constants.Z_BEST_COMPRESSION;
  return files.map(([id, file]) => [id, gzipSync(readFileSync(file), { level })]);
}

/**
 * Each file of the site, by its name.
 * @param {[string, Buffer][]} packed
 */
function siteFiles(packed) {
  const [page, extras] = [new Page(), homeScreenFiles()];
  // A server may unpack a file whose name ends in .gz.
  const names = packed.map(([id, bytes]) => `${id}-${digest(bytes)}.bin`);
  const places = packed.map(([id], index) => [id, names[index]]);
  const version = digest(page.hosted(places, ""), ...Object.values(extras));
  const build = { version, parts: names, files: Object.keys(extras) };
  return {
    ...extras,
    ...Object.fromEntries(packed.map(([, bytes], index) => [names[index], bytes])),
    "index.html": page.hosted(places, version),
    "damson.html": page.single(packed),
    "offline.js": Bundler.script("js/offline/main.js", { BUILD: JSON.stringify(build) }),
  };
}

/** @param {string[]} folders */
function pack([moduleFolder, siteFolder]) {
  const files = siteFiles(parts(moduleFolder));
  rmSync(siteFolder, { recursive: true, force: true });
  mkdirSync(siteFolder, { recursive: true });
  for (const [name, contents] of Object.entries(files)) {
    writeFileSync(join(siteFolder, name), contents);
  }
  console.log(`The site is in ${siteFolder}. To play, open ${join(siteFolder, "damson.html")}.`);
}

pack(process.argv.slice(2));
