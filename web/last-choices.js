/** @import { Action, Analyser, Engines, Game, Picks, Setup } from "./types.js" */

import { Catalogue } from "./catalogue.js";
import { LocalSetting } from "./local-setting.js";

/** @typedef {Partial<Picks> & {game?: string, setups?: Record<string, Setup>}} ProgramChoices */

/** What the player last chose for a game and its analysis. Only another choice of theirs changes it. */
export class LastChoices {
  static PEOPLE = new Map(Object.entries({ computer: 1, friend: 2, watch: 0 }));
  static EITHER_SIDE = "either";
  static #FIRST = { opponent: "computer", level: 1, side: "0", clock: null, coach: true };

  #setting = new LocalSetting("localStorage", "damson-choices");
  #games;

  /** @param {() => Game[]} games Those of the program, its own first. There must be some. */
  constructor(games) {
    this.#games = games;
  }

  /** @returns {Picks} */
  get picks() {
    const stored = this.#stored[this.#program];
    const game = this.#games().find(({ name }) => name === stored?.game) ?? this.#games()[0];
    return { ...LastChoices.#FIRST, ballot: false, ...stored, setup: this.setupFor(game.name) };
  }

  /**
   * The rules and size that were last chosen for one game, or else those of the language's country.
   * @param {string} game
   * @returns {Setup}
   */
  setupFor(game) {
    const { rules } = Catalogue.current;
    const sets = this.#games().find(({ name }) => name === game)?.ruleSets ?? [];
    const isOffered = sets.some(({ name }) => name === rules?.split(" ")[0]);
    const usual = { game, rules: isOffered ? rules : null, size: null, position: null };
    return this.#stored[this.#program]?.setups?.[game] ?? usual;
  }

  /** @param {Partial<Picks>} change */
  remember({ setup, ...others }) {
    const all = this.#stored;
    const own = { ...all[this.#program], ...others };
    // A position is for one game only, and so are the rules that came with it.
    if (setup && setup.position === null)
      Object.assign(own, { game: setup.game, setups: { ...own.setups, [setup.game]: setup } });
    this.#setting.text = JSON.stringify({ ...all, [this.#program]: own });
  }

  /** @param {Analyser} analyser Its engine is left out, since each command line names its own. */
  rememberAnalyser({ seconds, lines, threads, memory }) {
    this.#setting.text = JSON.stringify({
      ...this.#stored,
      analyser: { seconds, lines, threads, memory },
    });
  }

  /**
   * What brings the last settings of analysis back, as far as this host allows, unless it has them.
   * @param {Engines} engines
   * @returns {Action | null}
   */
  analyserAction({ analyser, mostLines, mostThreads, mostMemory }) {
    const last = { ...analyser, ...this.#stored.analyser };
    const fitted = {
      ...last,
      lines: Math.min(last.lines, mostLines),
      threads: Math.min(last.threads, mostThreads),
      memory: Math.min(last.memory, mostMemory),
    };
    const isInForce = JSON.stringify(fitted) === JSON.stringify(analyser);
    return isInForce ? null : { do: "analyser", ...fitted };
  }

  /**
   * What starts a game on this board.
   * @param {Picks} picks
   * @param {string[]} names The first mover's first, or else the one person's.
   * @returns {Action}
   */
  static action({ setup, opponent, level, side, clock, ballot, coach }, names) {
    const [people, own] = [LastChoices.PEOPLE.get(opponent), LastChoices.draw(side)];
    const computer = [0, 1].map((it) => (people === 1 ? it !== own : people === 0));
    const players = { computer, level, coach, names: names.slice(0, people) };
    return { do: "new", setup, clock, ballot, ...players };
  }

  /** @param {string} side It is drawn by lot if the player does not mind. */
  static draw(side) {
    return side === LastChoices.EITHER_SIDE ? Math.round(Math.random()) : Number(side);
  }

  /** Programs take turns on one port, and so share the browser's storage. */
  get #program() {
    const [{ name, ruleSets }] = this.#games();
    return `${name} ${ruleSets[0].name}`;
  }

  /** @returns {Record<string, ProgramChoices> & {analyser?: Partial<Analyser>}} */
  get #stored() {
    try {
      return JSON.parse(this.#setting.text ?? "{}") ?? {};
    } catch {
      return {};
    }
  }
}
