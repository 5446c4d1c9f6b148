/** @import { Act, Findings, Question, State } from "../types.js" */
/** @import { Server } from "../server.js" */

import { phrase } from "../catalogue.js";
import { byId, find, html, Memo, onClick, reveal, setText } from "../dom.js";
import { analysisOf } from "../screens/parts.js";
import { listenForKeys } from "../shortcuts.js";
import { explain, sentence } from "../words.js";
import { Indexing } from "./indexing.js";
import { Rows } from "./rows.js";
import { Sources } from "./sources.js";

/** The opening explorer, beside the analysis board. */
export class Explorer {
  static #GAMES = 10;
  static #MORE_GAMES = 50;

  #player = find("explorer-player", HTMLInputElement);
  #side = find("explorer-side", HTMLSelectElement);
  #variations = find("explorer-variations", HTMLInputElement);
  #place = new Memo();
  #colours = new Memo();
  /** @type {State | null} */
  #state = null;
  /** @type {Question | null} The only one whose answer is still wanted. */
  #question = null;
  #isOn = false;
  /** Whether the next answer is to put the start of its commonest rules on the board. */
  #isLeading = false;
  #server;
  #act;
  #sources;
  #indexing;

  /**
   * @param {Server} server
   * @param {Act} act
   * @param {() => void} showBoard
   */
  constructor(server, act, showBoard) {
    this.#server = server;
    this.#act = act;
    this.#sources = new Sources(server, () => this.#ask(), Explorer.#complain);
    this.#indexing = new Indexing(server, Explorer.#showProgress);
    for (const field of [this.#player, this.#side, this.#variations]) {
      field.addEventListener("input", () => this.#ask());
    }
    for (const id of ["open", "library"]) byId(id).addEventListener("close", () => this.#reload());
    onClick({
      "toggle-explorer": () => this.#turn(!this.#isShown),
      "explore-opened": () => this.#exploreOpened(showBoard),
      "explorer-more": () => this.#ask((this.#question?.count ?? 0) + Explorer.#MORE_GAMES),
    });
    listenForKeys(byId("game"), { e: () => this.#turn(!this.#isShown) });
  }

  get #isShown() {
    return this.#isOn && (this.#state?.analysing ?? false);
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    const { game, sides } = state.position.profile;
    reveal({ explorer: this.#isShown });
    byId("toggle-explorer").ariaPressed = String(this.#isShown);
    const hasMoved = this.#place.changed(this.#isShown, state.run, state.serial, state.node);
    if (this.#colours.changed(this.#isShown, game, sides)) this.#welcome(state);
    else if (hasMoved) this.#ask();
  }

  /** @param {State} state */
  #welcome({ position }) {
    const [{ sides }, chosen] = [position.profile, this.#side.value];
    const options = sides.map(({ name }, side) =>
      html("option", { value: side }, phrase("page-explorer-as-side", { side: name })),
    );
    const either = html("option", { value: "" }, phrase("page-explorer-either-side"));
    this.#side.replaceChildren(either, ...options);
    this.#side.value = chosen;
    this.#reload();
  }

  /** @param {boolean} isOn */
  async #turn(isOn) {
    if (this.#state?.shared) return;
    const isAnalysing = this.#state?.analysing ?? false;
    this.#isOn = isOn;
    if (isOn && !isAnalysing) this.#isOn = await this.#act({ do: "analyse", on: true });
    if (this.#state) this.show(this.#state);
    if (isOn) byId("explorer").scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} showBoard */
  #exploreOpened(showBoard) {
    this.#sources.prefer(Sources.OPENED);
    this.#isLeading = true;
    find("open", HTMLDialogElement).close();
    showBoard();
    this.#turn(true);
  }

  async #reload() {
    this.#question = null;
    if (!this.#isShown) return;
    await this.#sources.refresh();
    this.#ask();
  }

  /** @param {number} count How many games to list. */
  async #ask(count = Explorer.#GAMES) {
    const [state, player] = [this.#state, this.#player.value];
    const side = this.#side.value === "" ? null : Number(this.#side.value);
    const variations = this.#variations.checked;
    const question = { source: this.#sources.chosen, player, side, variations, count };
    this.#question = this.#isShown ? question : null;
    reveal({ "explorer-side": player.trim() !== "" });
    try {
      const ask = () => this.#server.explore(question);
      const isWanted = () => this.#question === question;
      const found = await this.#indexing.answer(question.source, ask, isWanted);
      if (found && state) this.#present(found, question, state);
    } catch (error) {
      if (this.#question === question) Explorer.#fail(error);
    }
  }

  /**
   * @param {Findings} found
   * @param {Question} question
   * @param {State} state As it was when that was asked.
   */
  #present(found, question, { serial, node, position }) {
    if (this.#isLeading && found.kinds[0]) this.#act(analysisOf(found.kinds[0].setup));
    this.#isLeading = false;
    if (question.count === Explorer.#GAMES) byId("explorer-found").scrollTop = 0;
    setText("explorer-error", found.problem ? sentence(found.problem) : "");
    new Rows(position.profile, found, question).show({
      play: (path) => this.#act({ do: "move", serial, node, path, look: true }),
      start: (setup) => this.#act(analysisOf(setup)),
      open: (place) => {
        const choice = { ...question, serial, node, place, details: found.games[place].details };
        this.#server.openExplored(choice).catch(Explorer.#complain);
      },
    });
  }

  /** @param {number} share */
  static #showProgress(share) {
    reveal({ "explorer-indexing": true, "explorer-found": false });
    find("explorer-progress", HTMLProgressElement).value = share;
  }

  /** @param {unknown} error */
  static #fail(error) {
    reveal({ "explorer-indexing": false, "explorer-found": false });
    Explorer.#complain(error);
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("explorer-error", explain(error));
  }
}
