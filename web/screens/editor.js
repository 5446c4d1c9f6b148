/** @import { Piece, Placed, Position, Profile, Setup } from "../types.js" */
/** @import { Server } from "../server.js" */

import { Art } from "../board/art.js";
import { Board } from "../board/board.js";
import { phrase } from "../catalogue.js";
import { byId, enable, find, icon, onClick, setText } from "../dom.js";
import { LocalSetting } from "../local-setting.js";
import { explain, pieceName } from "../words.js";
import { carryOver, EditorRules } from "./editor-rules.js";
import { analysisOf, chosen, Latest, offer, setupOf } from "./parts.js";

/** Sets up a position under rules of the player's choice. The server says whether it is a legal one. */
export class Editor {
  #kept = new LocalSetting("sessionStorage", "damson-editor");

  #board = new Board(byId("editor-board"));
  #text = find("editor-text", HTMLTextAreaElement);
  #rules = new EditorRules(() => this.#changeRules());
  #latest = new Latest();
  /** @type {Position | null} Kept in the tab's storage too, so that a reload loses nothing. */
  #draft = null;
  /** @type {Position | null} The draft from before the rules were changed, until it is edited. */
  #original = null;
  #server;
  #onAnalysed;

  /**
   * @param {Server} server
   * @param {(setup: Setup) => void} onPlay
   * @param {() => void} onAnalysed
   */
  constructor(server, onPlay, onAnalysed) {
    this.#server = server;
    this.#onAnalysed = onAnalysed;
    this.#board.listen(this);
    const setup = (/** @type {Position} */ draft) => setupOf(draft.profile, draft.text);
    onClick({
      "editor-clear": () => this.#edit({ pieces: [] }),
      "editor-reset": () => this.#read(null),
      "editor-play": () => this.#draft && onPlay(setup(this.#draft)),
      "editor-analyse": () => this.#draft && this.#analyse(setup(this.#draft)),
    });
    byId("editor-turn").addEventListener("input", () => this.#edit({}));
    this.#text.addEventListener("input", () => this.#read(this.#text.value));
  }

  /** @param {Position} position For when the tab has no draft to go on with. */
  resume(position) {
    const kept = this.#kept.text;
    if (!this.#draft) this.open(kept ? JSON.parse(kept) : position);
  }

  /** @param {Position} position */
  open(position) {
    this.#original = null;
    this.#rules.offer(this.#server.state?.games ?? [], position.profile);
    this.#begin(position);
  }

  /** @param {Position} position */
  #begin(position) {
    Editor.#offerPieces(position.profile);
    this.#board.configure(position.profile, false);
    this.#board.show(position.pieces);
    this.#load(position);
    this.#edit({});
  }

  /** The pieces come from the original each time, so that a smaller board loses none for good. */
  #changeRules() {
    const original = (this.#original ??= this.#draft);
    if (!original) return;
    const request = async () => {
      const setups = [setupOf(original.profile, null), this.#rules.read()];
      const [usual, start] = await Promise.all(setups.map((it) => this.#server.position(it)));
      const pieces =
        usual.text === original.text ? start.pieces : carryOver(original, start.profile);
      return { ...start, pieces, turn: original.turn };
    };
    this.#check(request(), (position) => this.#begin(position));
  }

  /** @param {number} square */
  lift(square) {
    return this.#board.pieceAt(square) !== undefined;
  }

  /**
   * @param {number} from
   * @param {number | null} to
   */
  drop(from, to) {
    const piece = this.#board.pieceAt(from);
    if (to === from) return;
    if (to === null || !piece) return this.#replace([from], []);
    if (this.#isUsed(to))
      this.#replace([from, to], [{ square: to, side: piece.side, kind: piece.kind }]);
  }

  /** @param {number} square */
  release(square) {
    this.choose(square);
  }

  /** @param {number} square Gets the palette's piece, or loses it if it has it already. */
  choose(square) {
    const [tool, present] = [chosen("palette"), this.#board.pieceAt(square)];
    const [side, kind] = tool.split(" ").map(Number);
    const erases = tool === "" || (present && Editor.#code(present) === tool);
    if (this.#isUsed(square)) this.#replace([square], erases ? [] : [{ square, side, kind }]);
  }

  point() {}

  cancel() {}

  /** @param {number} square Where squares are numbered, play is on those alone. */
  #isUsed(square) {
    const squares = this.#draft?.profile.squares ?? [];
    return squares[square]?.number !== null || squares.every(({ number }) => number === null);
  }

  /**
   * @param {number[]} cleared
   * @param {Placed[]} added
   */
  #replace(cleared, added) {
    const kept = this.#draft?.pieces.filter(({ square }) => !cleared.includes(square)) ?? [];
    // In two steps, so that a dropped piece does not slide there again.
    this.#board.show(kept);
    this.#edit({ pieces: [...kept, ...added] });
  }

  /** @param {{pieces?: Placed[]}} change */
  #edit(change) {
    if (!this.#draft) return;
    if (change.pieces) this.#original = null;
    this.#draw({ ...this.#draft, ...change, turn: Number(chosen("editor-turn")) });
    const { profile, pieces, turn } = this.#draft;
    this.#check(this.#server.position(setupOf(profile, null), { pieces, turn }), (position) => {
      this.#draw(position);
      this.#text.value = position.text;
    });
  }

  /** @param {string | null} text A position, or null for the usual start. */
  #read(text) {
    if (!this.#draft) return;
    this.#original = null;
    this.#check(this.#server.position(setupOf(this.#draft.profile, text)), (position) => {
      this.#load(position);
      if (text === null) this.#text.value = position.text;
    });
  }

  /**
   * @param {Promise<Position>} request
   * @param {(position: Position) => void} use
   */
  #check(request, use) {
    enable({ "editor-play": false, "editor-analyse": false });
    const accept = (/** @type {Position} */ position) => {
      setText("editor-error", "");
      enable({ "editor-play": true, "editor-analyse": true });
      if (this.#draft) use(position);
    };
    this.#latest.of(request, accept, Editor.#complain);
  }

  /** @param {Position} position */
  #load(position) {
    const sides = position.profile.sides.map(({ name }, value) => ({ value, content: [name] }));
    offer("editor-turn", sides, position.turn);
    this.#draw(position);
  }

  /** @param {Position} position */
  #draw({ profile, pieces, turn, text }) {
    const position = { profile, pieces, turn, text };
    const isSame = JSON.stringify(position.pieces) === JSON.stringify(this.#draft?.pieces);
    this.#draft = position;
    this.#kept.text = JSON.stringify(position);
    if (!isSame) this.#board.show(position.pieces);
    this.#board.mark({});
  }

  /** @param {Setup} setup */
  #analyse(setup) {
    this.#server.act(analysisOf(setup)).then(this.#onAnalysed, Editor.#complain);
  }

  /** @param {Profile} profile */
  static #offerPieces(profile) {
    const pieces = profile.sides.flatMap((_, side) =>
      profile.looks.map((__, kind) => ({ side, kind })),
    );
    const choices = pieces.map((piece) => {
      const content = [Art.piece(profile, piece), pieceName(profile, piece)];
      return { value: Editor.#code(piece), content };
    });
    const eraser = { value: "", content: [icon("erase"), phrase("page-editor-eraser")] };
    offer("palette", [...choices, eraser], undefined);
  }

  /** @param {Piece} piece */
  static #code({ side, kind }) {
    return `${side} ${kind}`;
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("editor-error", explain(error));
  }
}
