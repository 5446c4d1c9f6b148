/** @import { Draft, Drawing, Piece, Placed, Position, Profile, Setup } from "../types.js" */
/** @import { Server } from "../server.js" */

import { Art } from "../board/art.js";
import { Board } from "../board/board.js";
import { phrase } from "../catalogue.js";
import { byId, enable, find, html, icon, onClick, reveal, setText } from "../dom.js";
import { LocalSetting } from "../local-setting.js";
import { explain, pieceName } from "../words.js";
import { carryEmpty, carryOver, EditorRules } from "./editor-rules.js";
import { analysisOf, chosen, Latest, offer, setupOf } from "./parts.js";

/**
 * @typedef {object} Exits What may follow the editing.
 * @property {(setup: Setup) => void} play
 * @property {(pattern: string, profile: Profile) => void} search
 * @property {() => void} analysed
 */

/**
 * Sets up a position, or a pattern to search for, under rules of the player's choice. The server
 * says whether a position is a legal one.
 */
export class Editor {
  /** The palette's tool for a square that must be empty. */
  static #VACANT = "vacant";

  #kept = new LocalSetting("sessionStorage", "damson-editor");

  #board = new Board(byId("editor-board"));
  #text = find("editor-text", HTMLTextAreaElement);
  #rules = new EditorRules(() => this.#changeRules());
  #latest = new Latest();
  /** @type {Draft | null} Kept in the tab's storage too, so that a reload loses nothing. */
  #draft = null;
  /** @type {Draft | null} The draft from before the rules were changed, until it is edited. */
  #original = null;
  #server;
  #exits;

  /**
   * @param {Server} server
   * @param {Exits} exits
   */
  constructor(server, exits) {
    this.#server = server;
    this.#exits = exits;
    this.#board.listen(this);
    const setup = (/** @type {Position} */ draft) => setupOf(draft.profile, draft.text);
    onClick({
      "editor-clear": () => this.#edit({ pieces: [], empty: this.#draft?.empty && [] }),
      "editor-reset": () => this.#read(null),
      "editor-play": () => this.#draft && exits.play(setup(this.#draft)),
      "editor-search": () => this.#draft && exits.search(this.#text.value, this.#draft.profile),
      "editor-analyse": () => this.#draft && this.#analyse(setup(this.#draft)),
    });
    byId("editor-purpose").addEventListener("input", () => this.#changePurpose());
    byId("editor-turn").addEventListener("input", () => this.#edit({}));
    this.#text.addEventListener("input", () => this.#read(this.#text.value));
  }

  /** @param {Position} position For when the tab has no draft to go on with. */
  resume(position) {
    const kept = this.#kept.text;
    if (!this.#draft) this.open(kept ? JSON.parse(kept) : position);
  }

  /** @param {Draft} position */
  open(position) {
    this.#original = null;
    this.#rules.offer(this.#server.state?.games ?? [], position.profile);
    this.#begin(position);
  }

  /** @param {Draft} position */
  #begin(position) {
    Editor.#showPurpose(position.empty !== undefined);
    Editor.#offerPieces(position);
    this.#board.configure(position.profile, false);
    this.#board.show(position.pieces);
    this.#load(position);
    this.#edit({});
  }

  #changePurpose() {
    const empty = chosen("editor-purpose") === "pattern" ? [] : undefined;
    if (this.#draft) this.open({ ...this.#draft, empty });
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
      return { ...start, pieces, turn: original.turn, empty: carryEmpty(original, start.profile) };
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
    if (tool === Editor.#VACANT) return this.#vacate(square);
    const [side, kind] = tool.split(" ").map(Number);
    const erases = tool === "" || (present && Editor.#code(present) === tool);
    if (this.#isUsed(square)) this.#replace([square], erases ? [] : [{ square, side, kind }]);
  }

  /** @param {number} square Must be empty from now on, or need no longer be. */
  #vacate(square) {
    const isVacant = this.#draft?.empty?.includes(square);
    if (this.#isUsed(square)) this.#replace([square], [], isVacant ? [] : [square]);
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
   * @param {number[]} vacated
   */
  #replace(cleared, added, vacated = []) {
    const kept = this.#draft?.pieces.filter(({ square }) => !cleared.includes(square)) ?? [];
    // In two steps, so that a dropped piece does not slide there again.
    this.#board.show(kept);
    const empty = this.#draft?.empty?.filter((square) => !cleared.includes(square));
    this.#edit({ pieces: [...kept, ...added], empty: empty?.concat(vacated) });
  }

  /** @param {Partial<Draft>} change */
  #edit(change) {
    if (!this.#draft) return;
    if (change.pieces) this.#original = null;
    this.#draw({ ...this.#draft, ...change, turn: Number(chosen("editor-turn")) });
    const { profile, pieces, turn, empty } = this.#draft;
    const request = empty
      ? this.#asPattern(this.#draft, { pieces, empty })
      : this.#server.position(setupOf(profile, null), { pieces, turn });
    this.#check(request, (position) => {
      this.#draw(position);
      this.#text.value = position.text;
    });
  }

  /** @param {string | null} text A position, or null for the usual start. */
  #read(text) {
    if (!this.#draft) return;
    this.#original = null;
    const request = this.#draft.empty
      ? this.#asPattern(this.#draft, { text: text ?? "" })
      : this.#server.position(setupOf(this.#draft.profile, text));
    this.#check(request, (position) => {
      this.#load(position);
      if (text === null) this.#text.value = position.text;
    });
  }

  /**
   * @param {Draft} draft
   * @param {Partial<Drawing>} drawing
   */
  async #asPattern(draft, drawing) {
    return { ...draft, ...(await this.#server.pattern(setupOf(draft.profile, null), drawing)) };
  }

  /**
   * @param {Promise<Draft>} request
   * @param {(position: Draft) => void} use
   */
  #check(request, use) {
    enable({ "editor-play": false, "editor-analyse": false, "editor-search": false });
    const accept = (/** @type {Draft} */ position) => {
      setText("editor-error", "");
      enable({ "editor-play": true, "editor-analyse": true, "editor-search": true });
      if (this.#draft) use(position);
    };
    this.#latest.of(request, accept, Editor.#complain);
  }

  /** @param {Draft} position */
  #load(position) {
    const sides = position.profile.sides.map(({ name }, value) => ({ value, content: [name] }));
    offer("editor-turn", sides, position.turn);
    this.#draw(position);
  }

  /** @param {Draft} position */
  #draw({ profile, pieces, turn, text, empty }) {
    const position = { profile, pieces, turn, text, empty };
    const isSame = JSON.stringify(position.pieces) === JSON.stringify(this.#draft?.pieces);
    this.#draft = position;
    this.#kept.text = JSON.stringify(position);
    if (!isSame) this.#board.show(position.pieces);
    this.#board.mark({ vacant: empty ?? [] });
  }

  /** @param {Setup} setup */
  #analyse(setup) {
    this.#server.act(analysisOf(setup)).then(this.#exits.analysed, Editor.#complain);
  }

  /** @param {boolean} isPattern */
  static #showPurpose(isPattern) {
    find(`editor-for-${isPattern ? "pattern" : "position"}`, HTMLInputElement).checked = true;
    const ofPosition = ["note", "turn-field", "reset", "analyse", "play"];
    for (const part of ofPosition) reveal({ [`editor-${part}`]: !isPattern });
    reveal({ "editor-pattern-note": isPattern, "editor-search": isPattern });
    setText(
      "editor-text-label",
      phrase(isPattern ? "page-editor-pattern-text" : "page-editor-text"),
    );
  }

  /** @param {Draft} draft */
  static #offerPieces({ profile, empty }) {
    const pieces = profile.sides.flatMap((_, side) =>
      profile.looks.map((__, kind) => ({ side, kind })),
    );
    const choices = pieces.map((piece) => {
      const content = [Art.piece(profile, piece), pieceName(profile, piece)];
      return { value: Editor.#code(piece), content };
    });
    const eraser = { value: "", content: [icon("erase"), phrase("page-editor-eraser")] };
    const sign = html("span", { class: "vacant" });
    const vacant = { value: Editor.#VACANT, content: [sign, phrase("page-editor-vacant")] };
    offer("palette", [...choices, ...(empty ? [vacant] : []), eraser], undefined);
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
