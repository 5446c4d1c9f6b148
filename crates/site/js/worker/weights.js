/**
 * The networks that the page has sent to this worker. They are static, as the engine asks for one
 * through a plain function.
 */
export class Weights {
  /** @type {Map<string, Uint8Array>} */
  static known = new Map();
  /** The one that the present search wanted in vain. */
  static lacking = "";
  /** Whether the present search may do without it. */
  static areOptional = false;

  /** Whether the present search counts for nothing, and must be made again. */
  static get voidSearch() {
    return Weights.lacking !== "" && !Weights.areOptional;
  }
}

/** @param {string} name */
export function hostedWeights(name) {
  if (!Weights.known.has(name)) Weights.lacking = name;
  return Weights.known.get(name);
}
