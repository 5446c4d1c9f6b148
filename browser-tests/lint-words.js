/** Checks the page and the site against their English catalogues. `npm run lint` runs this. */

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import ts from "typescript";

/** Finds the messages that are missing or unused, and the uses that have the wrong variables. */
class WordLint {
  static #CATALOGUES = ["web/en.ftl", "crates/site/en.ftl"];
  static #FOLDERS = ["web", "crates/site/js", "crates/site/parts"];
  static #CALLS = ["phrase", "Complaint"];
  static #ATTRIBUTES = ["aria-label", "title", "placeholder"];

  /** The variables of each message and of each attribute, which goes by `id.attribute`. */
  #variables = new Map();
  #used = new Set();
  #faults = [];

  run() {
    for (const file of WordLint.#CATALOGUES) this.#readCatalogue(file);
    for (const folder of WordLint.#FOLDERS) {
      for (const name of readdirSync(folder, { recursive: true })) {
        if (extname(name) === ".js") this.#readScript(join(folder, name));
        if (extname(name) === ".html") this.#readMarkup(join(folder, name));
      }
    }
    const unused = [...this.#variables.keys()].filter((id) => !this.#used.has(id));
    for (const fault of [...this.#faults, ...unused.map((id) => `${id} is not used`)]) {
      console.error(fault);
      process.exitCode = 1;
    }
  }

  #readCatalogue(file) {
    const source = readFileSync(file, "utf8").replaceAll(/^#.*/gm, "");
    let message = "";
    for (const entry of source.split(/^(?=[\w-]+ =| +\.[\w-]+ =)/m).slice(1)) {
      const [, name, text] = entry.trim().match(/^(\S+) =(.*)/s);
      if (!name.startsWith(".")) message = name;
      const id = name.startsWith(".") ? message + name : name;
      const variables = [...text.matchAll(/\$(\w+)/g)].map(([, variable]) => variable);
      if (this.#variables.has(id)) this.#faults.push(`${file}: ${id} is there twice`);
      if (text) this.#variables.set(id, variables);
    }
  }

  #readScript(file) {
    const visit = (node) => {
      const isCall = ts.isCallExpression(node) || ts.isNewExpression(node);
      if (isCall && WordLint.#CALLS.includes(node.expression.text)) this.#readCall(file, node);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true));
  }

  /** An id that is not written out is taken as it stands, and so is not found. */
  #readCall(file, { arguments: [id, values] }) {
    const choices = ts.isConditionalExpression(id) ? [id.whenTrue, id.whenFalse] : [id];
    const ids = choices.map((it) => (ts.isStringLiteral(it) ? it.text : it.getText()));
    const given = values?.properties?.map((it) => (it.name ?? it).getText());
    this.#use(file, ids, given ?? []);
  }

  /** An element's slots are on its own line. */
  #readMarkup(file) {
    const keyed = /(data-slot="\w+" )?data-words="([^"]*)"(?=(.*))/g;
    for (const [, isSlot, id, rest] of readFileSync(file, "utf8").matchAll(keyed)) {
      const keys = [id, ...WordLint.#ATTRIBUTES.map((name) => `${id}.${name}`)];
      const known = keys.filter((key) => this.#variables.has(key));
      const slots = [...rest.matchAll(/data-slot="(\w+)"/g)].map(([, name]) => name);
      this.#use(file, known.length > 0 ? known : [id], isSlot ? [] : slots);
    }
  }

  /** Notes a use of any of `ids`, with the variables `given`. */
  #use(file, ids, given) {
    for (const id of ids) {
      this.#used.add(id);
      if (!this.#variables.has(id)) this.#faults.push(`${file}: there is no message ${id}`);
    }
    const wanted = new Set(ids.flatMap((id) => this.#variables.get(id) ?? []));
    const [has, needs] = [given, wanted].map((names) => [...names].sort().join(", "));
    if (has !== needs) this.#faults.push(`${file}: ${ids} takes {${needs}}, and not {${has}}`);
  }
}

new WordLint().run();
