/** What answers the page, asked directly. A kind of host adds `send`, `openTab` and `dispose`. */
export class Host {
  url = "";

  /** Whether the arguments of `command` choose no game, so that a page opens on the home screen. */
  static isBare([, ...args]) {
    return args.length === 0 || args[0] === "--seed";
  }

  /** A GET, or a POST of `body`, which is text or else sent as JSON. */
  async ask(route, body) {
    return JSON.parse(await this.text(route, body));
  }

  async text(route, body) {
    const sent = typeof body === "string" ? body : JSON.stringify(body);
    const { ok, text } = await this.send(route, sent);
    if (!ok) throw new Error(`${route} ${sent}: ${text}`);
    return text;
  }

  act(action) {
    return this.ask("api/action", action);
  }

  /** Plays `moves` from the position on the board, and returns the state after them. */
  async play(...moves) {
    let state = await this.ask("api/state");
    for (const text of moves) {
      state = await this.act({ do: "type", serial: state.serial, node: state.node, text });
    }
    return state;
  }

  /** The first state, from now on, of which `isReady` holds. */
  async reaches(isReady) {
    let state = await this.ask("api/state");
    while (!isReady(state)) state = await this.ask(`api/state?after=${state.revision}`);
    return state;
  }
}
