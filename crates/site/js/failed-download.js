/** Says why the module, a network or a pack of puzzles is not to be had. */
export class FailedDownload extends Error {
  /** @param {"failed" | "damaged" | "slow"} trouble */
  constructor(trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}
