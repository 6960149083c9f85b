// Which part of a board is in view, and how large.

const CLOSE_UP_CELL = 22;
const LARGEST_CELL = 76;

/** @typedef {{top: number, left: number, rows: number, cols: number}} Area */

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** @type {(start: number, size: number, first: number, extent: number) => number} */
function keepingInside(start, size, first, extent) {
  const margin = (size - extent) / 3;
  return clamp(start, first + extent + margin - size, first - margin);
}

export class Camera {
  /** @param {number} rows @param {number} cols @param {number} aspect a cell's width by its height */
  constructor(rows, cols, aspect) {
    /** @type {"whole" | "following" | "free"} Free once the user has moved it. */
    this.mode = "whole";
    /** The height of a cell in pixels, and the cell at the top left corner. */
    this.size = 1;
    this.top = this.left = 0;
    /** Of the view, in pixels. */
    this.width = this.height = 1;
    this.rows = rows;
    this.cols = cols;
    this.aspect = aspect;
  }

  /** @type {(rows: number, cols: number) => number} */
  sizeFor(rows, cols) {
    return Math.max(0.1, Math.min(this.width / cols / this.aspect, this.height / rows, LARGEST_CELL));
  }

  get fittedSize() {
    return this.sizeFor(this.rows, this.cols);
  }

  /** @returns {Area} in cells, and parts of cells */
  get view() {
    const [rows, cols] = [this.height / this.size, this.width / this.size / this.aspect];
    return { top: this.top, left: this.left, rows, cols };
  }

  /** @type {(action: Area) => void} */
  aim(action) {
    if (this.mode === "whole") this.size = this.fittedSize;
    if (this.mode === "following") {
      this.size = Math.max(this.fittedSize, Math.min(this.sizeFor(action.rows + 2, action.cols + 2), CLOSE_UP_CELL));
      this.top = keepingInside(this.top, this.view.rows, action.top, action.rows);
      this.left = keepingInside(this.left, this.view.cols, action.left, action.cols);
    }
    // Centred where the board is smaller than the view, and never off it.
    const within = (/** @type {number} */ start, /** @type {number} */ spare) => (spare < 0 ? spare / 2 : clamp(start, 0, spare));
    this.size = Math.max(this.size, this.fittedSize);
    this.top = within(this.top, this.rows - this.view.rows);
    this.left = within(this.left, this.cols - this.view.cols);
  }

  /** @type {(right: number, down: number) => void} In pixels. */
  pan(right, down) {
    this.mode = this.size > this.fittedSize ? "free" : this.mode;
    this.left += right / this.size / this.aspect;
    this.top += down / this.size;
  }

  /** @type {(factor: number, x?: number, y?: number) => void} The point at x and y stays in place. */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    this.pan(x, y);
    this.size = clamp(this.size * factor, this.fittedSize, LARGEST_CELL);
    this.pan(-x, -y);
    this.mode = this.size > this.fittedSize ? "free" : "whole";
  }
}
