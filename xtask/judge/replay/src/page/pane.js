// One track: its board, its caption, and the step that it is on.
import { Board, MARGIN } from "./board.js";
import { clamp } from "./camera.js";
import { onGestures } from "./gestures.js";
import { drawTable } from "./table.js";
import { words } from "./words.js";

/**
 * A step is its caption, count, focus, changed cells, the rows and columns of its board, and its other text.
 * @typedef {[string, number, number, [number, number][], [number, number], string]} Step
 * @typedef {import("./board.js").Layout & {name: string, counter: ?string, answer: string, steps: Step[], source: ?import("./source.js").Source, table: ?import("./table.js").Values}} Track
 */

export class Pane {
  /** @param {HTMLElement} element @param {Track} track @param {() => void} onMove after a gesture */
  constructor(element, track, onMove) {
    this.element = element;
    this.track = track;
    this.step = -1;
    this.last = track.steps.length - 1;
    this.board = new Board(this.part("board"), this.part("map"), track);
    this.part("name").textContent = track.name;
    this.element.classList.toggle("tabular", Boolean(track.table));
    this.part("counter").textContent = track.counter;

    const { camera, canvas } = this.board;
    onGestures(
      canvas,
      (right, down) => (camera.pan(right, down), onMove()),
      (factor, x, y) => (camera.zoom(factor, x - MARGIN.left, y - MARGIN.top), onMove()),
    );
    this.seek(0);
  }

  /** @type {(name: string) => any} */
  part(name) {
    return this.element.querySelector(`.${name}`);
  }

  /** Going back replays from the start, which is quicker than drawing one frame. @param {number} step */
  seek(step) {
    const wanted = clamp(step, 0, this.last);
    if (wanted < this.step) {
      this.board.cells.fill(0);
      this.step = -1;
    }
    while (this.step < wanted) {
      const [, , , changes] = this.track.steps[++this.step];
      for (const [cell, sprite] of changes) this.board.cells[cell] = sprite;
    }
  }

  get caption() {
    return this.track.steps[this.step][0];
  }

  get heading() {
    return `${words.step} ${this.step}: ${this.caption}`;
  }

  get size() {
    return this.track.steps[this.step][4];
  }

  /** @type {(row: number, col: number) => string} */
  symbolAt(row, col) {
    return this.track.sprites[this.board.cells[row * this.track.cols + col]].symbol;
  }

  /** @type {(other: Pane) => Set<number>} The same cells as differences.rs finds. */
  differencesFrom(other) {
    const [rows, cols] = this.size;
    const differing = new Set();
    if (rows !== other.size[0] || cols !== other.size[1]) return differing;
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        if (this.symbolAt(row, col) !== other.symbolAt(row, col)) differing.add(row * this.track.cols + col);
      }
    }
    return differing.size < rows * cols ? differing : new Set();
  }

  render() {
    const [caption, count, focus, , [rows], note] = this.track.steps[this.step];
    const { table, source } = this.track;
    this.element.classList.toggle("text-only", rows === 0 && !source);
    this.element.classList.toggle("watched", Boolean(source));
    if (table) drawTable(this.part("values"), table, this.step);
    this.part("caption").textContent = caption;
    if (this.part("note").textContent !== note) {
      this.part("note").textContent = note;
      // The end of a log is where its error is.
      this.part("note").scrollTop = this.part("note").scrollHeight;
    }
    this.part("count").textContent = this.track.counter === null ? "" : count;
    this.part("answer").textContent = this.step === this.last ? this.track.answer : "";
    this.part("board").ariaLabel = this.heading;
    this.board.draw(focus);
  }
}
