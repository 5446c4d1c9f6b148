/** @import { Game, Opponent, Position, Setup, State } from "../types.js" */
/** @import { Server } from "../server.js" */

import { Board } from "../board/board.js";
import { phrase } from "../catalogue.js";
import { byId, find, onClick, reveal, setText } from "../dom.js";
import { explain, levelWords } from "../words.js";
import { listRules } from "./help.js";
import { HouseRules, ruleSetOf } from "./house-rules.js";
import { NameFields } from "./names.js";
import { chosen, Latest, offer, setupOf } from "./parts.js";
import { RuleCards } from "./rule-cards.js";
import { SideField } from "./sides.js";
import { SizeField } from "./sizes.js";
import { TimeControlField } from "./time-control.js";

/** The choice of game, rules, house rules, size, opponent, level, side and clock. */
export class NewGame {
  /** @type {Record<string, Opponent>} */
  #opponents = {
    computer: { name: phrase("page-computer"), people: 1 },
    friend: { name: phrase("page-opponent-friend"), people: 2 },
    watch: { name: phrase("page-opponent-watch"), people: 0 },
  };
  #dialog = find("new", HTMLDialogElement);
  #level = find("level", HTMLInputElement);
  #position = find("new-position", HTMLInputElement);
  #preview = new Board(byId("preview"));
  #latest = new Latest();
  #size = new SizeField("new-size");
  #house = new HouseRules();
  #names = new NameFields();
  #side = new SideField();
  #clock = new TimeControlField();
  /** @type {State | null} */
  #state = null;
  /** A second press must not start a second game. */
  #isStarting = false;
  /** Settles once the screen shows what the last change leads to. */
  #refreshed = Promise.resolve();
  #server;
  #cards;
  #onStart;

  /**
   * @param {Server} server
   * @param {() => void} onStart
   */
  constructor(server, onStart) {
    this.#server = server;
    this.#cards = new RuleCards(server);
    this.#onStart = onStart;
    byId("new-form").addEventListener("input", (event) => this.#change(event.target));
    byId("new-form").addEventListener("submit", (event) => this.#start(event));
    onClick({ previous: () => this.#finish(() => server.act({ do: "previous" })) });
  }

  /** @param {State} state */
  follow(state) {
    // Another tab has chosen the first game.
    if (this.#state?.fresh && !state.fresh) this.#dialog.close();
    this.#state = state;
    reveal({ previous: state.previous !== null });
    byId("previous").title = state.previous ?? "";
  }

  /**
   * @param {string} value
   * @param {Opponent} opponent
   */
  addOpponent(value, opponent) {
    this.#opponents[value] = opponent;
    if (opponent.field) byId("names").before(opponent.field);
  }

  /**
   * @param {Setup | null} setup What to propose, in place of the present game's settings.
   * @param {string | null} opponent Likewise.
   */
  open(setup = null, opponent = null) {
    if (!this.#state) return;
    const { games, position, level } = this.#state;
    const proposed = setup ?? setupOf(position.profile, null);
    const choices = games.map(({ name }) => ({ value: name, content: [name] }));
    offer("new-games", choices, proposed.game);
    this.#offerRules(proposed.rules ?? undefined, proposed.size);
    this.#offerOpponents(this.#state, opponent);
    this.#position.value = proposed.position ?? "";
    this.#level.value = String(level);
    this.#names.fill(this.#state.people);
    this.#clock.offer(this.#state);
    this.#refresh();
    this.#dialog.showModal();
    const rules = byId("new-rules").querySelector(":checked");
    rules?.scrollIntoView({ block: "nearest", inline: "center" });
    byId("start").focus({ preventScroll: true });
  }

  /** @returns {Game} */
  get #game() {
    const games = this.#state?.games ?? [];
    return games.find(({ name }) => name === chosen("new-games")) ?? games[0];
  }

  get #opponent() {
    return this.#opponents[chosen("new-opponent")];
  }

  get #ruleSet() {
    return ruleSetOf(this.#game, chosen("new-rules"));
  }

  /** @returns {Setup} Throws if the size cannot be read. */
  get #setup() {
    const position = this.#position.value.trim() || null;
    // Where any size will do, a position gives its own.
    const size = position && this.#game.range ? null : this.#size.read();
    const rules = this.#house.read(chosen("new-rules"));
    return { game: this.#game.name, rules, size, position };
  }

  /**
   * @param {string} rules
   * @param {number[] | null} size
   */
  #offerRules(rules = "", size = null) {
    this.#cards.offer(this.#game, ruleSetOf(this.#game, rules)?.name);
    this.#house.offer(this.#game, this.#ruleSet, rules);
    this.#size.offer(this.#game, this.#ruleSet, size);
  }

  /**
   * @param {State} state
   * @param {string | null} wanted
   */
  #offerOpponents({ computer, fresh }, wanted) {
    const [entries, here] = [Object.entries(this.#opponents), computer.filter((it) => !it).length];
    const choices = entries.map(([value, { name }]) => ({ value, content: [name] }));
    const present = entries.find(([, { people }]) => people === here)?.[0];
    const usual = fresh && present === "friend" ? "computer" : present;
    offer("new-opponent", choices, wanted ?? usual);
  }

  /** @param {EventTarget | null} field */
  #change(field) {
    const name = field instanceof HTMLInputElement ? field.name : "";
    if (name === "new-games") {
      this.#offerRules();
      this.#position.value = "";
      byId("new-rules").scrollLeft = 0;
    }
    if (name === "new-rules") {
      this.#size.followRules(this.#game, this.#ruleSet);
      this.#house.offer(this.#game, this.#ruleSet, "");
    }
    this.#refresh();
  }

  #refresh() {
    const [opponent, all] = [this.#opponent, Object.values(this.#opponents)];
    setText("level-words", levelWords(Number(this.#level.value)));
    setText("new-summary", this.#ruleSet?.isCommon ? "" : (this.#ruleSet?.summary ?? ""));
    this.#names.offer(opponent.people);
    this.#level.disabled = opponent.people > 1;
    find("side-field", HTMLFieldSetElement).disabled = opponent.people !== 1;
    const isAlone = opponent.people > 1 && !all.some(({ start }) => start);
    reveal({ "level-field": !opponent.start, "one-screen": isAlone });
    for (const { field } of all) field?.toggleAttribute("hidden", field !== opponent.field);
    const request = async () => this.#server.position(this.#setup);
    const show = (/** @type {Position} */ position) => this.#showPreview(position);
    this.#refreshed = this.#latest.of(request(), show, NewGame.#complain);
  }

  /** @param {Position} position */
  #showPreview({ profile, pieces }) {
    const isUsual = profile.rules === "english" && profile.width === 8 && !this.#position.value;
    reveal({ "ballot-field": isUsual && !this.#opponent.start });
    setText("new-error", "");
    listRules("new-articles", profile);
    this.#names.label(profile);
    this.#side.offer(profile, this.#state?.computer[0] ? 1 : 0);
    this.#preview.configure(profile, this.#opponent.people === 1 && this.#side.isSecond);
    this.#preview.show(pieces);
    this.#preview.mark({});
  }

  /** @param {Event} event */
  #start(event) {
    event.preventDefault();
    this.#finish(() => {
      const [{ people, start }, side] = [this.#opponent, this.#side.draw()];
      const choices = { setup: this.#setup, clock: this.#clock.read(), names: this.#names.read() };
      if (start) return start({ ...choices, side });
      const computer = [0, 1].map((it) => (people === 1 ? it !== side : people === 0));
      const ballot = !byId("ballot-field").hidden && find("ballot", HTMLInputElement).checked;
      const level = Number(this.#level.value);
      return this.#server.act({ do: "new", ...choices, computer, level, ballot });
    });
  }

  /** @param {() => Promise<void>} start */
  async #finish(start) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      // A late preview would take away the reason for a refusal.
      await this.#refreshed;
      await start();
      this.#dialog.close();
      this.#onStart();
    } catch (error) {
      NewGame.#complain(error);
    } finally {
      this.#isStarting = false;
    }
  }

  /** @param {unknown} error */
  static #complain(error) {
    setText("new-error", explain(error));
  }
}
