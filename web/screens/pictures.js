/** @import { Move, Placed, Profile, Proposal } from "../types.js" */
/** @import { Server } from "../server.js" */
/** @import { Scene } from "./scenes.js" */

import { Board } from "../board/board.js";
import { html } from "../dom.js";
import { setupOf } from "./parts.js";
import { scenesOf } from "./scenes.js";

/** Small pictures of each kind of move. The page sets the scenes, and the server rules on them. */
export class Pictures {
  #server;
  #profile;

  /**
   * @param {Server} server
   * @param {Profile} profile
   */
  constructor(server, profile) {
    this.#server = server;
    this.#profile = profile;
  }

  /** One figure for each scene, but for those that only repeat the effect of an earlier one. */
  async draw() {
    const scenes = scenesOf(this.#profile);
    const ruled = await Promise.allSettled(scenes.map((scene) => this.#rule(scene)));
    const shown = new Set();
    return ruled.flatMap((result) => {
      if (result.status === "rejected" || result.value.moves.length === 0) return [];
      const { scene, moves } = result.value;
      const effect = JSON.stringify(
        moves.map(({ hops }) => hops.map(({ to, removed }) => [to, removed])),
      );
      if (scene.isOptional && shown.has(effect)) return [];
      shown.add(effect);
      return [Pictures.#figure(result.value)];
    });
  }

  /** @param {Scene} scene */
  async #rule(scene) {
    const { width, height } = scene.board;
    const setup = { ...setupOf(this.#profile, null), size: [width, height] };
    const pieces = scene.pieces.map(({ x, y, ...piece }) => {
      return { ...piece, square: (height - 1 - y) * width + x + scene.left };
    });
    return Pictures.#crop(scene, await this.#server.position(setup, { pieces, turn: 0 }));
  }

  /**
   * The corner of the board that `scene` is in, with the moves that the scene is about.
   * @param {Scene} scene
   * @param {Proposal} whole
   */
  static #crop(scene, { profile, pieces, moves }) {
    const { side, left } = scene;
    const corner = (profile.height - side) * profile.width + left;
    const view = Array.from(
      { length: side * side },
      (_, at) => corner + Math.floor(at / side) * profile.width + (at % side),
    );
    const squares = view.map((square) => profile.squares[square]);
    const inView = moves.filter((move) => move.path.every((square) => view.includes(square)));
    return {
      scene,
      profile: { ...profile, width: side, height: side, squares, numbered: true },
      pieces: Pictures.#move(pieces, view),
      moves: scene.pick(inView.map((move) => Pictures.#within(move, view))),
    };
  }

  /**
   * @param {Placed[]} pieces
   * @param {number[]} view The board's square for each of the picture's.
   */
  static #move(pieces, view) {
    const moved = pieces.map((piece) => ({ ...piece, square: view.indexOf(piece.square) }));
    return moved.filter(({ square }) => square >= 0);
  }

  /**
   * @param {Move} move
   * @param {number[]} view
   * @returns {Move}
   */
  static #within({ label, path, hops }, view) {
    const at = (/** @type {number} */ square) => view.indexOf(square);
    const seen = hops.map(({ from, to, removed, changed, ...others }) => {
      const effects = { removed: removed.map(at), changed: Pictures.#move(changed, view) };
      return { from: at(from), to: at(to), ...others, ...effects };
    });
    return { label, path: path.map(at), hops: seen };
  }

  /** @param {{scene: Scene, profile: Profile, pieces: Placed[], moves: Move[]}} ruled */
  static #figure({ scene, profile, pieces, moves }) {
    const holder = html("div", { class: "miniature", "aria-hidden": "true" });
    const [board, hops] = [new Board(holder), moves.flatMap((move) => move.hops)];
    const doomed = hops.flatMap(({ from, to, removed }) =>
      removed.map((at) => (at === to ? from : at)),
    );
    board.configure(profile, false);
    board.show(pieces);
    board.mark({ doomed, hit: hops.flatMap((hop) => hop.changed.map((it) => it.square)) });
    board.point(moves.map(({ path }) => ({ path, kind: "best" })));
    return html("figure", {}, holder, html("figcaption", {}, scene.caption(moves)));
  }
}
