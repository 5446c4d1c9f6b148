import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The plainest of file servers, on loopback, with the site under a sub-path. */
export class FileServer {
  static SITE = fileURLToPath(new URL("../../target/site", import.meta.url));
  static #PATH = "/club/damson/";
  static #TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json" };

  url = "";
  folder = FileServer.SITE;
  /** Each request's path, and the bytes of the file that was sent for it. */
  sent = [];
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${FileServer.#PATH}`;
    return this;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const name = pathname === FileServer.#PATH ? "index.html" : basename(pathname);
    const read = () => readFile(join(this.folder, name)).catch(() => null);
    const bytes = pathname.startsWith(FileServer.#PATH) ? await read() : null;
    this.sent.push({ path: request.url, name, bytes });
    const type = FileServer.#TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type }).end(bytes);
  }
}
