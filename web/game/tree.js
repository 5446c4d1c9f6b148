/** @import { State, TreeNode } from "../types.js" */

/** The page's copy of a game's tree of moves, kept up to date from what the server says changed. */
export class Tree {
  /** @type {Map<number, TreeNode>} */
  #nodes = new Map();
  #root = 0;
  /** @type {number[]} The start, and then the moves of the game itself. */
  #line = [];
  /** @type {Map<number, number>} The inverse of `#line`. */
  #plies = new Map();
  /** @type {Set<number>} */
  #touched = new Set();

  get root() {
    return this.node(this.#root);
  }

  /** The number of moves in the game itself. */
  get length() {
    return this.#line.length - 1;
  }

  /** @param {number} id Must be in the tree. */
  node(id) {
    return /** @type {TreeNode} */ (this.#nodes.get(id));
  }

  /** @param {number} ply From 0, for the start, to `length`. */
  atPly(ply) {
    return this.node(this.#line[ply]);
  }

  /** @param {number | null} id */
  children(id) {
    return id === null ? [] : this.node(id).children.map((child) => this.node(child));
  }

  /**
   * The move that stands `offset` places from `id` among its alternatives.
   * @param {number} id
   * @param {number} offset
   * @returns {TreeNode | undefined}
   */
  sibling(id, offset) {
    const alternatives = this.children(this.node(id).parent);
    return alternatives[alternatives.indexOf(this.node(id)) + offset];
  }

  /** The plies of the game at which something has changed since the last call. */
  takeTouched() {
    const touched = this.#touched;
    this.#touched = new Set();
    return touched;
  }

  /** @param {State} state Must follow the last one that was merged. */
  merge({ tree, treeBase, live }) {
    if (treeBase === null) this.#restart(tree);
    const parted = tree.flatMap((node) => this.#put(node));
    this.#drop(parted);
    this.#endAt(live);
    const passed = new Set();
    for (const { id } of tree) if (this.#nodes.has(id)) this.#touch(id, passed);
  }

  /** @param {TreeNode[]} nodes */
  #restart(nodes) {
    this.#root = nodes.find((node) => node.parent === null)?.id ?? 0;
    this.#nodes = new Map();
    this.#line = [this.#root];
    this.#plies = new Map([[this.#root, 0]]);
  }

  /**
   * Takes in `node`, and returns the children that it has lost.
   * @param {TreeNode} node
   */
  #put(node) {
    const before = this.#nodes.get(node.id)?.children ?? [];
    this.#nodes.set(node.id, node);
    return before.filter((child) => !node.children.includes(child));
  }

  /** @param {number[]} ids Go with all that follows them. */
  #drop(ids) {
    for (const id of ids) {
      ids.push(...(this.#nodes.get(id)?.children ?? []));
      this.#nodes.delete(id);
    }
  }

  /** @param {number} live */
  #endAt(live) {
    const fresh = [];
    let id = live;
    for (; !this.#plies.has(id); id = this.node(id).parent ?? this.#root) fresh.push(id);
    const fork = this.#plies.get(id) ?? 0;
    if (fresh.length === 0 && fork === this.length) return;
    for (const left of this.#line.splice(fork + 1)) this.#plies.delete(left);
    for (const next of fresh.reverse()) this.#plies.set(next, this.#line.push(next) - 1);
    for (let ply = fork; ply <= this.length; ply++) this.#touched.add(ply);
  }

  /**
   * Notes the ply of the game that `id` is, or that its variation leaves from.
   * @param {number} id
   * @param {Set<number>} passed The nodes whose ply has been noted.
   */
  #touch(id, passed) {
    for (let at = id; !passed.has(at); at = this.node(at).parent ?? this.#root) {
      const ply = this.#plies.get(at);
      if (ply !== undefined) return void this.#touched.add(ply);
      passed.add(at);
    }
  }
}

/** @param {TreeNode} node */
export function numberOf(node) {
  return node.isReply ? `${node.number}…` : `${node.number}.`;
}
