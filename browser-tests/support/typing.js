import { fileURLToPath } from "node:url";
import ts from "typescript";

/** Has the TypeScript compiler hold values against the typedefs of the page. */
export class Typing {
  static #FILE = fileURLToPath(new URL("../../web/answers.ts", import.meta.url));
  static #OPTIONS = { allowJs: true, noEmit: true, strict: true, lib: ["lib.es5.d.ts"], types: [] };

  /**
   * For each `[type, value]`, the compiler's complaints. The values are written out as literals,
   * for which a field too many is an error, as a missing one is.
   */
  static check(samples) {
    const line = ([type, value], at) =>
      `const v${at}: import("./types.js").${type} = ${JSON.stringify(value)};`;
    const source = ts.createSourceFile(
      Typing.#FILE,
      samples.map(line).join("\n"),
      ts.ScriptTarget.ES2022,
    );
    const host = ts.createCompilerHost(Typing.#OPTIONS);
    const { getSourceFile } = host;
    host.getSourceFile = (name, ...rest) =>
      name === Typing.#FILE ? source : getSourceFile(name, ...rest);
    const program = ts.createProgram([Typing.#FILE], Typing.#OPTIONS, host);
    const complaints = samples.map(() => []);
    for (const { start, messageText } of program.getSemanticDiagnostics(source)) {
      const words = ts.flattenDiagnosticMessageText(messageText, " ");
      complaints[source.getLineAndCharacterOfPosition(start).line].push(words);
    }
    return complaints;
  }

  /** The fields that are null or an empty list in every sample, so that their type goes untested. */
  static hollow(samples) {
    const filled = new Map();
    const visit = (name, value) => {
      const items = [value ?? []].flat();
      filled.set(name, filled.get(name) || items.some((item) => item !== null));
      const objects = items.filter((item) => item instanceof Object);
      objects.flatMap(Object.entries).forEach((entry) => visit(...entry));
    };
    samples.forEach((sample) => visit(...sample));
    return [...filled].filter(([, isFilled]) => !isFilled).map(([name]) => name);
  }
}
