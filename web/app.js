/** @import { Action, Draft, Engines, State, Transport } from "./types.js" */
/** @import { Screen } from "./navigation.js" */
/** @import { Plugin } from "./plugin.js" */

import { phrase } from "./catalogue.js";
import { Memo, onClick, setText } from "./dom.js";
import { DoubleTaps } from "./double-taps.js";
import { Downloads } from "./downloads.js";
import { EventScreen } from "./events/screen.js";
import { Explorer } from "./explorer/panel.js";
import { GameScreen } from "./game/screen.js";
import { Home } from "./home/screen.js";
import { Starter } from "./home/starter.js";
import { LastChoices } from "./last-choices.js";
import { Link } from "./link.js";
import { wireMenu } from "./menu.js";
import { Navigation } from "./navigation.js";
import { Notices } from "./notices.js";
import { Permits } from "./permits.js";
import { Courses } from "./screens/courses.js";
import { DetailsDialog } from "./screens/details.js";
import { Editor } from "./screens/editor.js";
import { showHelp } from "./screens/help.js";
import { Library } from "./screens/library.js";
import { Links } from "./screens/links.js";
import { Looks } from "./screens/looks.js";
import { NewGame } from "./screens/new-game.js";
import { Opener } from "./screens/opener.js";
import { wireDialogs } from "./screens/parts.js";
import { Question } from "./screens/question.js";
import { Search } from "./search/dialog.js";
import { Server } from "./server.js";
import { explain, sentence } from "./words.js";

/** Joins the server to the screens. */
export class App {
  #notices = new Notices();
  #permits = new Permits();
  #looks = new Looks();
  #navigation = new Navigation((screen) => this.#enter(screen));
  #choices = new LastChoices(() => this.#state?.games ?? []);
  #game = new GameScreen((action) => this.#act(action), this.#notices);
  #showBoard = () => this.#navigation.go("game");
  #server;
  #home;
  #newGame;
  #editor;
  #search;
  #links;
  #plugins;
  #explorer;
  #events;
  #situation = new Memo();
  #run = new Memo();
  /** @type {State | null} */
  #state = null;

  /**
   * @param {Transport} transport
   * @param {Plugin[]} plugins
   */
  constructor(transport, plugins = []) {
    const server = (this.#server = new Server(transport, (state) => this.#show(state)));
    const showBoard = this.#showBoard;
    const starter = new Starter(server, this.#choices, showBoard);
    this.#plugins = plugins;
    this.#home = new Home(starter, this.#choices, this.#notices);
    this.#newGame = new NewGame(server, this.#choices, showBoard);
    this.#search = new Search(server, showBoard, (pattern) => this.#draw(pattern));
    this.#editor = new Editor(server, {
      play: (setup) => this.#newGame.open(setup),
      search: (text, profile) => this.#search.seek(text, profile),
      analysed: showBoard,
    });
    this.#explorer = new Explorer(server, (action) => this.#act(action), showBoard);
    this.#events = new EventScreen(server, this.#newGame, () => this.#navigation.go("event"));
    this.#links = new Links(server, this.#notices, showBoard);
  }

  start() {
    const parts = { server: this.#server, notices: this.#notices, newGame: this.#newGame };
    for (const plugin of this.#plugins) plugin.start({ ...parts, events: this.#events });
    new Downloads(this.#server, (error) => this.#notices.toast(explain(error)));
    new Courses(this.#server, () => this.#profileInView(), this.#showBoard);
    new DoubleTaps();
    new DetailsDialog(this.#server);
    wireDialogs();
    wireMenu();
    this.#wireButtons();
    this.#server.follow((connected) => {
      this.#notices.setConnected(connected);
      this.#game.setConnected(connected);
    });
  }

  /** Shows the home screen before the first state, for a host that no argument can have set up. */
  greet() {
    const screen = Navigation.remembered ?? "home";
    this.#permits.show(["library"]);
    if (screen === "home" && !Link.isOne(location.hash)) this.#navigation.go("home");
  }

  #wireButtons() {
    const [server, navigation] = [this.#server, this.#navigation];
    const library = new Library(server, this.#showBoard);
    const opener = new Opener(server, this.#notices, this.#showBoard);
    onClick({
      "show-home": () => navigation.go("home"),
      "show-board": this.#showBoard,
      "show-new": () => this.#newGame.open(),
      "home-friends": () => this.#newGame.open(null, ["remote", "friend"]),
      "show-library": () => library.open(),
      "show-open": () => opener.open(),
      "show-editor": () => this.#edit(),
      "editor-cancel": () => navigation.go(navigation.previous),
      "show-help": async () => showHelp(server, await this.#profileInView()),
      "show-looks": async () => this.#looks.open(await this.#profileInView()),
    });
  }

  async #edit() {
    if (this.#navigation.screen === "editor") return;
    this.#draw((await this.#server.ready).position);
  }

  /** @param {Draft} draft */
  #draw(draft) {
    this.#editor.open(draft);
    this.#navigation.go("editor");
  }

  /** The home screen is about the game that was last chosen, whatever is on the board. */
  async #profileInView() {
    const { profile } = (await this.#server.ready).position;
    if (this.#navigation.screen !== "home") return profile;
    const chosen = await this.#server.position(this.#choices.picks.setup).catch(() => null);
    return chosen?.profile ?? profile;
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
    this.#home.show(state);
    this.#game.show(state);
    for (const plugin of this.#plugins) plugin.show(state);
    this.#explorer.show(state);
    if (state.engines && this.#run.changed(state.run)) this.#restoreAnalyser(state.engines);
  }

  /** @param {Engines} engines Those of a program that may just have started, with its defaults. */
  #restoreAnalyser(engines) {
    const action = this.#choices.analyserAction(engines);
    // If it is refused, the defaults will do.
    if (action) this.#server.act(action).catch(() => null);
  }

  /** @param {State} state The first. */
  #welcome(state) {
    const usual = state.launched ? "game" : "home";
    this.#navigation.go(state.shared ? "game" : (Navigation.remembered ?? usual));
    this.#links.start(state);
  }

  /** @param {Screen} screen */
  #enter(screen) {
    if (!this.#state) return;
    const { position, clock, shared } = this.#state;
    if (screen === "home") this.#home.refresh();
    if (screen === "event") this.#events.refresh();
    if (screen === "editor") this.#editor.resume(position);
    const isRunning = clock?.live && clock.running !== null && !shared;
    const hasLeft = screen !== "game" && this.#navigation.previous === "game";
    if (isRunning && hasLeft) this.#act({ do: "pause", on: true });
  }

  /** @param {Action} action */
  async #act(action) {
    this.#notices.toast("");
    if (!(await this.#isMeant(action))) return false;
    try {
      await this.#server.act(action);
      this.#followUp(action);
      return true;
    } catch (error) {
      // The change that made it stale may be yet to arrive, and would take the reason away.
      await this.#server.refresh();
      this.#notices.toast(explain(error));
      return false;
    }
  }

  /** @param {Action} action Asks first if it would cost the player rating, or a day of their streak. */
  async #isMeant(action) {
    const { atStake, course } = this.#state?.training ?? {};
    const costsRating = action.do === "analyse" && action.on && atStake;
    if (!costsRating && !(action.do === "resign" && course === "daily")) return true;
    const warning = phrase(costsRating ? "page-peek" : "page-peek-daily");
    return (await Question.ask(warning, [phrase("page-peek-anyway")], "danger")) !== null;
  }

  /** @param {Action} action One that has been carried out. */
  #followUp(action) {
    if (!this.#state) return;
    const { level, file, last, engines } = this.#state;
    if (action.how === "harder" || action.how === "easier") this.#choices.remember({ level });
    if (action.do === "coach") this.#choices.remember({ coach: action.on === true });
    if (action.do === "analyser" && engines) this.#choices.rememberAnalyser(engines.analyser);
    if (action.do === "keep") this.#notices.toast(phrase("page-kept"));
    if (action.course === "stop" && file === null && last === null) this.#navigation.go("home");
  }
}
