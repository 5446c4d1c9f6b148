/**
 * The networks and the packs of puzzles that the page has sent to this worker, by their ids. They
 * are static, as the module asks for one through a plain function.
 */
export class Parts {
  /** @type {Map<string, Uint8Array>} */
  static known = new Map();
  /** The one that the present job wanted in vain. */
  static lacking = "";
  /** Whether the present search may do without it. */
  static areOptional = false;

  /** Whether the present search counts for nothing, and must be made again. */
  static get voidSearch() {
    return Parts.lacking !== "" && !Parts.areOptional;
  }

  /**
   * Starts a job.
   * @param {import("../types.js").Part} [part] One that has come with it.
   */
  static begin(part) {
    if (part) Parts.known.set(part.id, part.bytes);
    Parts.lacking = "";
  }

  /** @param {string} id */
  static get(id) {
    if (!Parts.known.has(id)) Parts.lacking = id;
    return Parts.known.get(id);
  }
}

/** @param {string} name */
export function hostedWeights(name) {
  return Parts.get(`network-${name}`);
}

/** @param {string} name */
export function hostedPack(name) {
  return Parts.get(`puzzles-${name}`);
}
