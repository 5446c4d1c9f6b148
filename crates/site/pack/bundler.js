import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

/** Joins the page's many files into a few texts. Names are relative to the site's crate. */
export class Bundler {
  static PAGE = "../../web";
  static #CRATE = fileURLToPath(new URL("..", import.meta.url));

  /** @param {string} name */
  static text(name) {
    return readFileSync(resolve(Bundler.#CRATE, name), "utf8");
  }

  /**
   * @param {string} name
   * @param {Record<string, string>} define Source text for global names.
   */
  static script(name, define = {}) {
    return Bundler.#build({ entryPoints: [name], format: "iife", define });
  }

  /** @param {string[]} names */
  static style(names) {
    const contents = names.map((name) => `@import "${name}";`).join("");
    return Bundler.#build({ stdin: { contents, loader: "css", resolveDir: Bundler.#CRATE } });
  }

  /** @param {import("esbuild").BuildOptions} options */
  static #build(options) {
    const common = { absWorkingDir: Bundler.#CRATE, bundle: true, minify: true };
    return buildSync({ ...common, ...options, write: false }).outputFiles[0].text;
  }
}
