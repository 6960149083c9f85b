// Draws the cells that a camera sees, with rulers, and a map of the whole beside them.
import { Camera } from "./camera.js";
import { SMALLEST_LETTERED_CELL, drawSpeck, drawSprite, penFor } from "./sprites.js";

/** Room for the rulers. */
export const MARGIN = { left: 26, top: 18 };
const READABLE_CELL = 10;
/** On a board that is too large to read, up to so many sprites are drawn larger than their cells. */
const [MAX_ENLARGED, ENLARGED_CELL, CROWDED_CELL] = [120, 17, 13];

/**
 * @typedef {import("./sprites.js").Sprite} Sprite
 * @typedef {import("./sprites.js").Pen} Pen
 * @typedef {{rows: number, cols: number, cellWidth: number, firstLabel: number, sprites: Sprite[]}} Layout
 */

export class Board {
  /** @param {HTMLCanvasElement} canvas @param {HTMLCanvasElement} map @param {Layout} layout */
  constructor(canvas, map, layout) {
    this.canvas = canvas;
    this.map = map;
    this.layout = layout;
    /** Indices of sprites, in reading order. */
    this.cells = new Uint32Array(layout.rows * layout.cols);
    /** @type {Set<number>} The cells that differ from the other side's. */
    this.differing = new Set();
    this.camera = new Camera(layout.rows, layout.cols, Math.max(1, 0.35 + 0.33 * layout.cellWidth));
  }

  /** @type {(cell: number) => Sprite} As it is drawn. */
  spriteAt(cell) {
    const sprite = this.layout.sprites[this.cells[cell]];
    return this.differing.has(cell) ? { ...sprite, mark: "hit" } : sprite;
  }

  /** Closes in on the action unless the whole board can be read. */
  chooseView() {
    this.measure();
    const size = this.camera.fittedSize;
    const tiles = this.enlarged(size).filter(({ sprite }) => sprite.shape === "block");
    const readable = tiles.filter(({ side }) => side >= SMALLEST_LETTERED_CELL);
    this.camera.mode = size >= READABLE_CELL || 2 * readable.length > tiles.length ? "whole" : "following";
  }

  measure() {
    this.camera.width = Math.max(1, this.canvas.clientWidth - MARGIN.left - 4);
    this.camera.height = Math.max(1, this.canvas.clientHeight - MARGIN.top - 4);
  }

  /** @type {(isWanted: (sprite: Sprite, cell: number) => unknown) => {sprite: Sprite, row: number, col: number}[]} */
  find(isWanted) {
    const { cols } = this.layout;
    const cells = [...this.cells.keys()].filter((cell) => isWanted(this.spriteAt(cell), cell));
    return cells.map((cell) => ({ sprite: this.spriteAt(cell), row: Math.floor(cell / cols), col: cell % cols }));
  }

  /** @param {number} size of a cell. Tiles and marks grow as far as they can without touching. */
  enlarged(size) {
    const found = this.find(({ shape, mark, glyph }) => shape === "block" || mark || "^>v<".includes(glyph));
    const few = found.length > MAX_ENLARGED ? [] : found.map((tile) => ({ ...tile, home: tile }));
    /** @type {(a: {row: number, col: number}, b: typeof a) => number} */
    const gap = (a, b) => Math.max(Math.abs(a.row - b.row), Math.abs(a.col - b.col));
    const wanted = CROWDED_CELL / size;
    // Close neighbours each grow away from the other.
    for (const [index, a] of few.entries()) {
      for (const b of few.slice(index + 1).filter((b) => gap(a, b) < wanted)) {
        const axis = Math.abs(a.row - b.row) > Math.abs(a.col - b.col) ? "row" : "col";
        const shift = (Math.sign(a[axis] - b[axis]) * (wanted - gap(a, b))) / 2;
        [a[axis], b[axis]] = [a[axis] + shift, b[axis] - shift];
      }
    }
    return few.map((own) => {
      const room = Math.min(...few.filter((other) => other !== own).map((other) => gap(own, other)));
      const coversItsCell = gap(own, own.home) <= wanted / 2;
      return { ...own, side: coversItsCell ? Math.min(ENLARGED_CELL, size * room) : 0 };
    });
  }

  /** @type {(focus: number) => import("./camera.js").Area} Around the focus and all that the step marks. */
  action(focus) {
    const involved = this.find((_, cell) => cell === focus || this.layout.sprites[this.cells[cell]].mark);
    const cols = involved.map(({ col }) => col).sort((a, b) => a - b);
    const [top, left] = [involved[0].row, cols[0]];
    return { top, left, rows: involved.at(-1).row - top + 1, cols: cols.at(-1) - left + 1 };
  }

  /** @param {number} focus the cell to keep in view */
  draw(focus) {
    this.measure();
    const { camera, layout } = this;
    camera.aim(this.action(focus));
    const { size, view } = camera;
    const width = size * camera.aspect;
    const x = (/** @type {number} */ col) => MARGIN.left + (col - view.left) * width;
    const y = (/** @type {number} */ row) => MARGIN.top + (row - view.top) * size;
    const [top, left] = [Math.max(0, Math.floor(view.top)), Math.max(0, Math.floor(view.left))];
    const [bottom, right] = [Math.min(layout.rows, view.top + view.rows), Math.min(layout.cols, view.left + view.cols)];

    const pen = penFor(this.canvas);
    const [frameX, frameY] = [Math.max(x(0), MARGIN.left), Math.max(y(0), MARGIN.top)];
    Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: pen.theme.faint });
    const widest = pen.measureText(String(layout.cols + layout.firstLabel)).width + 7;
    for (const [col, label] of this.labels(left, right, widest / width)) {
      if (x(col + 0.5) >= frameX) pen.fillText(label, x(col + 0.5), frameY - 10);
    }
    for (const [row, label] of this.labels(top, bottom, 14 / size)) {
      if (y(row + 0.5) >= frameY) pen.fillText(label, frameX - 14, y(row + 0.5));
    }

    Object.assign(pen, { fillStyle: pen.theme.board, strokeStyle: pen.theme.line });
    pen.beginPath();
    pen.roundRect(frameX - 2, frameY - 2, x(right) - frameX + 4, y(bottom) - frameY + 4, Math.min(8, size / 3));
    pen.fill();
    pen.stroke();
    const isLettered = size >= SMALLEST_LETTERED_CELL;
    pen.save();
    pen.clip();
    for (let row = top; row < bottom; row++) {
      for (let col = left; col < right; col++) {
        const sprite = this.spriteAt(row * layout.cols + col);
        (isLettered ? drawSprite : drawSpeck)(pen, sprite, x(col + 0.5), y(row + 0.5), width, size);
      }
    }
    pen.restore();
    for (const { sprite, row, col, side, home } of size < READABLE_CELL ? this.enlarged(size) : []) {
      const isInView = home.row >= top && home.row < bottom && home.col >= left && home.col < right;
      if (!isInView || side < SMALLEST_LETTERED_CELL) continue;
      drawSprite(pen, { ...sprite, links: 0 }, x(col + 0.5), y(row + 0.5), side * camera.aspect, side);
    }
    this.drawMap();
  }

  /** @type {(from: number, to: number, cells: number) => [number, string][]} At least `cells` apart. */
  labels(from, to, cells) {
    const every = [1, 2, 5, 10, 20, 50].find((step) => step >= cells) ?? 100;
    const indices = Array.from({ length: Math.ceil(to - from) }, (_, offset) => from + offset);
    const { firstLabel } = this.layout;
    return indices.filter((index) => (index + firstLabel) % every === 0).map((index) => [index, String(index + firstLabel)]);
  }

  drawMap() {
    const { camera, layout, map } = this;
    map.style.visibility = camera.size > camera.fittedSize + 0.01 ? "visible" : "hidden";
    if (map.style.visibility === "hidden") return;
    const pen = penFor(map);
    const size = map.clientHeight / Math.max(layout.rows, layout.cols);
    pen.fillStyle = pen.theme.board;
    pen.fillRect(0, 0, layout.cols * size, layout.rows * size);
    for (const { sprite, row, col } of this.find(({ shape }) => shape !== "empty")) {
      drawSpeck(pen, sprite, (col + 0.5) * size, (row + 0.5) * size, size, size);
    }
    const { top, left, rows, cols } = camera.view;
    Object.assign(pen, { strokeStyle: pen.theme.accent, lineWidth: 1.5 });
    pen.strokeRect(left * size, top * size, cols * size, rows * size);
  }
}
