/** @import { Action, State, Transport } from "./types.js" */
/** @import { Plugin } from "./plugin.js" */

import { phrase } from "./catalogue.js";
import { Memo, onClick, setText } from "./dom.js";
import { Downloads } from "./downloads.js";
import { Explorer } from "./explorer/panel.js";
import { GameScreen } from "./game/screen.js";
import { Notices } from "./notices.js";
import { Permits } from "./permits.js";
import { Courses } from "./screens/courses.js";
import { Editor } from "./screens/editor.js";
import { showHelp } from "./screens/help.js";
import { Library } from "./screens/library.js";
import { Links } from "./screens/links.js";
import { NewGame } from "./screens/new-game.js";
import { Opener } from "./screens/opener.js";
import { wireDialogs } from "./screens/parts.js";
import { Server } from "./server.js";
import { explain, sentence } from "./words.js";

/** Joins the server to the screens. */
export class App {
  #notices = new Notices();
  #permits = new Permits();
  #game = new GameScreen((action) => this.#act(action), this.#notices);
  #server;
  /** @type {NewGame} */
  #newGame;
  /** @type {Editor} */
  #editor;
  #opener;
  #library;
  #links;
  #plugins;
  #explorer;
  #situation = new Memo();
  /** @type {State | null} */
  #state = null;

  /**
   * @param {Transport} transport
   * @param {Plugin[]} plugins
   */
  constructor(transport, plugins = []) {
    this.#plugins = plugins;
    const closeEditor = () => this.#editor.close();
    this.#server = new Server(transport, (state) => this.#show(state));
    this.#newGame = new NewGame(this.#server, closeEditor);
    this.#editor = new Editor(this.#server, (setup) => this.#newGame.open(setup));
    this.#opener = new Opener(this.#server, this.#notices, closeEditor);
    this.#explorer = new Explorer(this.#server, (action) => this.#act(action));
    this.#library = new Library(this.#server, closeEditor);
    this.#links = new Links(this.#server, this.#notices, closeEditor);
  }

  start() {
    const parts = { server: this.#server, notices: this.#notices, newGame: this.#newGame };
    for (const plugin of this.#plugins) plugin.start(parts);
    new Downloads(this.#server, (error) => this.#notices.toast(explain(error)));
    new Courses(this.#server, () => this.#editor.close());
    wireDialogs();
    onClick({
      "show-new": () => this.#newGame.open(),
      "show-library": () => this.#library.open(),
      "show-open": () => this.#opener.open(),
      "show-editor": () => this.#state && this.#editor.open(this.#state.position),
      "show-help": () => this.#state && showHelp(this.#server, this.#state.position.profile),
    });
    this.#server.follow((connected) => {
      this.#notices.setConnected(connected);
      this.#game.setConnected(connected);
    });
  }

  /** @param {State} state */
  #show(state) {
    const isFirst = this.#state === null;
    this.#state = state;
    setText("title", state.position.profile.title);
    document.title = phrase("page-window-title", { game: state.position.profile.title });
    this.#notices.setProblem(state.problem && sentence(state.problem), state.unsaved);
    // What was said of one position is not true of the next.
    if (this.#situation.changed(state.serial, state.node, state.locked)) this.#notices.toast("");
    this.#permits.show(state.permits);
    this.#newGame.follow(state);
    if (isFirst) this.#welcome(state);
    this.#game.show(state);
    for (const plugin of this.#plugins) plugin.show(state);
    this.#explorer.show(state);
  }

  /** @param {State} state The first. */
  async #welcome(state) {
    if (state.shared) this.#editor.close();
    const isEditing = this.#editor.restore();
    const isLinked = await this.#links.start(state);
    if (state.fresh && !isEditing && !isLinked) this.#newGame.open();
  }

  /** @param {Action} action */
  async #act(action) {
    this.#notices.toast("");
    try {
      await this.#server.act(action);
      return true;
    } catch (error) {
      // The change that made it stale may be yet to arrive, and would take the reason away.
      await this.#server.refresh();
      this.#notices.toast(explain(error));
      return false;
    }
  }
}
