import { Complaint } from "./catalogue.js";

/**
 * A record in an address's fragment, which a browser sends to no server. It is compressed with a
 * checksum, so that a link that was cut short or changed is never taken for another game.
 */
export class Link {
  static #MARK = "#pdn=";
  static #MOST_BYTES = 2 ** 20;
  /** That may follow a link which has been broken into lines. */
  static #MOST_WORDS = 100;

  /**
   * The address of this page with `record` in it.
   * @param {Blob} record
   */
  static async to(record) {
    if (record.size > Link.#MOST_BYTES) throw new Complaint("page-link-too-large");
    const packed = record.stream().pipeThrough(new CompressionStream("deflate"));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    // The path of a file would only tell another person of this one's folders.
    const page =
      location.protocol === "file:" ? "damson.html" : location.href.replace(/[?#].*/, "");
    return page + Link.#MARK + safe;
  }

  /** @param {string} text */
  static isOne(text) {
    return text.includes(Link.#MARK) && !/\[\s*\w+\s*"/.test(text);
  }

  /**
   * The record in `link`. An email may have broken it into lines, and words may follow it. Only the
   * checksum can tell those apart.
   * @param {string} link
   */
  static async read(link) {
    const rest = link.split(Link.#MARK)[1].replaceAll(/%(20|0A|0D)|^>+/gim, " ");
    const parts = (/^[\w\s-]*/.exec(rest)?.[0] ?? "").trim().split(/\s+/);
    const counts = parts.map((_, index) => parts.length - index).slice(0, Link.#MOST_WORDS);
    for (const count of new Set([1, ...counts])) {
      const record = await Link.#unpack(parts.slice(0, count).join("")).catch(() => null);
      if (record) return record;
    }
    throw new Complaint("page-link-damaged");
  }

  /** @param {string} safe */
  static async #unpack(safe) {
    const text = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (sign) => sign.charCodeAt(0))]);
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, stream) {
        if ((size += chunk.length) > Link.#MOST_BYTES) stream.error(new RangeError());
        else stream.enqueue(chunk);
      },
    });
    const bytes = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return new Response(bytes.pipeThrough(limit)).blob();
  }
}
