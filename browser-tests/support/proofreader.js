/** Runs in a page in the pseudo-language, whose own words have no ASCII letter. */
export class Proofreader {
  static #ATTRIBUTES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "label"];
  /** What must show where no script runs, what is no text, and the languages' own names. */
  static #UNREAD = "script, style, noscript, #too-old, #language option";
  /** Squares and moves, the "or" of the browser's own lists, options and files. */
  static #UNTRANSLATED = /\b([a-z]?\d+([-x][a-z]?\d+)*|or)\b|--(web|share)|\S+\.html/g;
  /** Cut short on purpose: a line of the engine's moves. */
  static #ELIDED = ".line span";
  static #SLACK = 1;

  /** The script that installs one as `window.proofreader`. */
  static get script() {
    return `window.proofreader = new (${Proofreader})();`;
  }

  /**
   * Each text that has bypassed the catalogue, shown now or not, and each that does not fit.
   * `names` are the same in every language. Without them, only the fit is checked.
   */
  faults(names) {
    const nodes = Proofreader.#textNodes();
    const shown = nodes.filter(Proofreader.#isShown);
    const texts = names ? this.#texts(nodes) : [];
    const foreign = texts.filter((text) => Proofreader.#hasEnglish(text, names));
    const cut = shown.filter((node) => !this.#fits(node));
    const fields = [...document.querySelectorAll("input[placeholder]")];
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...new Set(foreign.map((text) => `not in the catalogue: ${text}`)),
      ...cut.map((node) => `cut off: ${node.data}`),
      ...(names ? [] : this.#brokenWords(shown).map((word) => `broken in two: ${word}`)),
      ...fields.filter((it) => !this.#holdsItsText(it)).map(({ id }) => `cut off in #${id}`),
      ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} pixels wide`] : []),
    ];
  }

  static #hasEnglish(text, names) {
    const words = text.replaceAll(Proofreader.#UNTRANSLATED, "").match(/[a-z]{2,}/gi) ?? [];
    return words.some((word) => !names.includes(word.toLowerCase()));
  }

  static #textNodes() {
    const elements = [...document.querySelectorAll(`body :not(${Proofreader.#UNREAD})`)];
    const nodes = elements.flatMap((element) => [...element.childNodes]);
    return nodes.filter((node) => node instanceof Text && node.data.trim());
  }

  /** Only a real language is held to this, since the pseudo-language's words are longer than any. */
  #brokenWords(shown) {
    const isBroken = (node, { index, 0: word }) => {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      return range.getClientRects().length > 1;
    };
    const words = (node) => [...node.data.matchAll(/\p{L}{2,}/gu)];
    return shown.flatMap((node) => words(node).filter((word) => isBroken(node, word)));
  }

  #texts(nodes) {
    const elements = [...document.querySelectorAll("body *")];
    const labels = elements.flatMap((it) =>
      Proofreader.#ATTRIBUTES.map((name) => it.getAttribute(name) ?? ""),
    );
    const generated = elements.filter((it) => it.checkVisibility()).flatMap(Proofreader.#generated);
    return [
      ...new Set([document.title, ...nodes.map(({ data }) => data), ...labels, ...generated]),
    ];
  }

  static #generated(element) {
    const contents = ["::before", "::after"].map((part) => getComputedStyle(element, part).content);
    return contents.map((content) => content.match(/".*"/)?.[0] ?? "");
  }

  /** What only a screen reader gets is clipped by a path. */
  static #isShown({ parentElement }) {
    if (!parentElement.checkVisibility({ visibilityProperty: true })) return false;
    const isClipped = (it) => getComputedStyle(it).clipPath === "inset(50%)";
    const isExempt = parentElement.closest(`${Proofreader.#ELIDED}, svg, .marker`) !== null;
    return !isExempt && !Proofreader.#ancestry(parentElement).some(isClipped);
  }

  /** Whether each line is inside every box around it, up to one that scrolls up and down. */
  #fits(node) {
    const range = document.createRange();
    range.selectNode(node);
    const around = Proofreader.#ancestry(node.parentElement);
    const across = Proofreader.#boxes(around, () => false);
    const down = Proofreader.#boxes(around, (it) => getComputedStyle(it).overflowY === "auto");
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    return lines.every(({ left, right, y, height }) => {
      const [middle, slack] = [y + height / 2, Proofreader.#SLACK];
      const fitsAcross = across.every(
        (box) => left > box.left - slack && right < box.right + slack,
      );
      return fitsAcross && down.every((box) => middle > box.top && middle < box.bottom);
    });
  }

  /** The element and those that it is laid out in. */
  static #ancestry(element) {
    const isOutermost = element === document.body || getComputedStyle(element).position === "fixed";
    return [element, ...(isOutermost ? [] : Proofreader.#ancestry(element.parentElement))];
  }

  static #boxes(ancestry, scrolls) {
    const end = ancestry.findIndex(scrolls);
    const inner = end < 0 ? ancestry : ancestry.slice(0, end);
    const boxed = inner.filter((it) => getComputedStyle(it).display !== "contents");
    return boxed.map((it) => it.getBoundingClientRect());
  }

  /** A placeholder has no box of its own to measure. */
  #holdsItsText(field) {
    if (!field.checkVisibility()) return true;
    const { font } = getComputedStyle(field, "::placeholder");
    const { paddingLeft, paddingRight } = getComputedStyle(field);
    const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font });
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(field.placeholder).width < room + Proofreader.#SLACK;
  }
}
