/** Says why the module or a network is not to be had. */
export class FailedDownload extends Error {
  /** @param {"failed" | "damaged" | "slow"} trouble */
  constructor(trouble) {
    super(trouble);
    this.trouble = trouble;
  }
}
