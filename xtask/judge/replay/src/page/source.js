// A watched program's source, with the line of the current step marked.

/** @typedef {{text: string, lines: number[]}} Source */

export class SourceView {
  /** @param {HTMLElement} list @param {HTMLElement} line which stands for the list on a narrow screen */
  constructor(list, line) {
    this.list = list;
    this.line = line;
    /** @type {?Source} */
    this.source = null;
  }

  /** @param {Source} source @param {number} step */
  show(source, step) {
    if (source !== this.source) {
      this.source = source;
      const items = source.text.trimEnd().split("\n").map((line) => Object.assign(document.createElement("li"), { textContent: line || " " }));
      this.list.replaceChildren(...items);
    }
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = /** @type {HTMLElement | undefined} */ (this.list.children[source.lines[step] - 1]);
    this.line.textContent = current ? `${source.lines[step]}  ${current.textContent.trim()}` : "";
    if (!current) return;
    current.setAttribute("aria-current", "step");
    // Only the list moves: scrollIntoView would move the page too.
    const top = current.offsetTop - this.list.scrollTop;
    if (top < 0 || top + current.offsetHeight > this.list.clientHeight) {
      this.list.scrollTop = current.offsetTop - this.list.clientHeight / 2;
    }
  }
}
