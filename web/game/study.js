/** @import { Act, State } from "../types.js" */
/** @import { Tree } from "./tree.js" */

import { phrase } from "../catalogue.js";
import { enable, onClick, reveal, setText, singly } from "../dom.js";
import { sentence } from "../words.js";
import { CommentDialog } from "./comment.js";
import { PlayOnDialog } from "./play-on.js";
import { SignsDialog } from "./signs.js";

/** The tools of analysis. */
export class Study {
  /** @type {State | null} */
  #state = null;
  #tree;
  #signs;

  /**
   * @param {Act} act
   * @param {Tree} tree
   */
  constructor(act, tree) {
    const [comment, playOn] = [new CommentDialog(act, tree), new PlayOnDialog(act)];
    const seen = () => ({ serial: this.#state?.serial, node: this.#state?.node });
    this.#tree = tree;
    this.#signs = new SignsDialog(act, tree);
    onClick({
      "start-review": () => act({ do: "review" }),
      mistake: () => act({ do: "mistake" }),
      keep: () => act({ do: "keep" }),
      revert: () => act({ do: "revert" }),
      mainline: () => act({ do: "mainline" }),
      prune: singly(() => act({ do: "prune", ...seen() })),
      write: () => this.#state && comment.open(this.#state),
      "play-on": () => this.#state && playOn.open(this.#state),
    });
  }

  /** @param {State} state */
  show(state) {
    this.#state = state;
    this.#signs.show(state);
    const mayReview = this.#tree.length > 0 && !state.review?.running;
    enable({ "start-review": mayReview, mistake: mayReview, revert: state.mayRevert });
    enable({ mainline: state.mayPrune, prune: state.mayPrune, "play-on": !state.locked });
    const fault = state.fault && `${phrase("page-record-fault")} ${sentence(state.fault)}`;
    const words = fault ?? (state.warning ? sentence(state.warning) : "");
    reveal({ fault: words !== "", keep: state.mayKeep, mistake: state.analysing });
    setText("fault", words);
  }
}
