// Draws a board of sprites on a canvas. It knows shapes and marks, and no game.

const SMALLEST_LETTERED_CELL = 7;
const READABLE_CELL = 10;
const CLOSE_UP_CELL = 22;
const LARGEST_CELL = 76;
const RULER = 22;
const MARGINS = RULER + 4;
const GLYPH_COLOUR = "#14171d";
/** As [down, right], in the order of a sprite's link bits. */
const DIRECTIONS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
/** The characters around a glyph, as in the terminal and the legend. */
const BRACKETS = { going: "[]", moved: "()", hit: "!!" };

/**
 * @typedef {{glyph: string, shape: string, colour: number[], mark: ?string, links: number}} Sprite
 * @typedef {{top: number, left: number, rows: number, cols: number}} View
 */

/**
 * Where a window of `size` out of `length` starts, moved just enough to keep the `extent` cells
 * from `first` on well inside.
 * @type {(start: number, size: number, length: number, first: number, extent: number) => number}
 */
function follow(start, size, length, first, extent) {
  const margin = Math.floor((size - extent) / 3);
  const moved = Math.max(Math.min(start, first - margin), first + extent + margin - size);
  return Math.max(0, Math.min(moved, length - size));
}

export class Board {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {{rows: number, cols: number, firstLabel: number, sprites: Sprite[]}} replay
   */
  constructor(canvas, replay) {
    this.canvas = canvas;
    this.pen = canvas.getContext("2d");
    this.replay = replay;
    /** @type {View} */
    this.whole = { top: 0, left: 0, rows: replay.rows, cols: replay.cols };
    this.view = this.whole;
  }

  /** @returns {number} the size of a cell when all of them are shown */
  fittedCell() {
    const { clientWidth, clientHeight } = this.canvas;
    const { rows, cols } = this.replay;
    return Math.min((clientWidth - MARGINS) / cols, (clientHeight - MARGINS) / rows, LARGEST_CELL);
  }

  /** @returns {boolean} */
  isTooLargeToRead() {
    return this.fittedCell() < READABLE_CELL;
  }

  /**
   * @param {Uint32Array} cells indices of sprites, in reading order
   * @param {number} focus the cell to keep in view
   * @param {boolean} isCloseUp
   */
  draw(cells, focus, isCloseUp) {
    const { canvas, pen, replay } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight];
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
    const styles = getComputedStyle(canvas);
    const names = ["board", "line", "wall", "text", "faint", "accent", "alarm"];
    this.theme = Object.fromEntries(names.map((name) => [name, styles.getPropertyValue(`--${name}`)]));
    this.cells = cells;

    const action = this.action(focus);
    const room = Math.min((width - MARGINS) / (action.cols + 2), (height - MARGINS) / (action.rows + 2));
    const size = Math.max(this.fittedCell(), isCloseUp ? Math.min(room, CLOSE_UP_CELL) : 0);
    const fitting = (room, length) => Math.max(1, Math.min(length, Math.floor((room - MARGINS) / size + 1e-6)));
    const [rows, cols] = [fitting(height, replay.rows), fitting(width, replay.cols)];
    const [row, col] = [action.top + action.rows / 2, action.left + action.cols / 2];
    const top = follow(this.view.top, rows, replay.rows, action.top, action.rows);
    const left = follow(this.view.left, cols, replay.cols, action.left, action.cols);
    this.view = { top, left, rows, cols };

    const x = Math.max(RULER, Math.floor((width - cols * size) / 2));
    const y = Math.floor((height - rows * size + RULER - 4) / 2);
    this.drawRulers(x, y, size);
    this.drawCells(this.view, x, y, size);
    if (size < SMALLEST_LETTERED_CELL) {
      // Too small for letters, except for those that this step is about.
      this.eachSprite(this.view, x, y, size, (sprite, atX, atY) => {
        if (sprite.mark) this.drawSprite(sprite, atX, atY, 18);
      });
    } else if (4 * rows * cols < cells.length) {
      // In the corner furthest from the action.
      const small = Math.min(width, height) / 3.6 / Math.max(replay.rows, replay.cols);
      const mapX = col - left < cols / 2 ? x + cols * size - replay.cols * small - 6 : x + 6;
      const mapY = row - top < rows / 2 ? y + rows * size - replay.rows * small - 6 : y + 6;
      if (rows * size > 2 * replay.rows * small) this.drawMap(mapX, mapY, small);
    }
  }

  /** @type {(focus: number) => View} The rectangle around the focus and all that is marked. */
  action(focus) {
    const { cols, sprites } = this.replay;
    const involved = [...this.cells.keys()].filter((cell) => cell === focus || sprites[this.cells[cell]].mark);
    const [inRows, inCols] = [involved.map((cell) => Math.floor(cell / cols)), involved.map((cell) => cell % cols)];
    const [top, left] = [Math.min(...inRows), Math.min(...inCols)];
    return { top, left, rows: Math.max(...inRows) - top + 1, cols: Math.max(...inCols) - left + 1 };
  }

  /** @type {(x: number, y: number, size: number) => void} */
  drawRulers(x, y, size) {
    const { pen, view, replay } = this;
    const every = [1, 5, 10, 20, 50].find((cells) => cells * size >= 18) ?? 100;
    Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: this.theme.faint });
    const label = (index, atX, atY) => {
      const number = index + replay.firstLabel;
      if (number % every === 0) pen.fillText(String(number), atX, atY);
    };
    for (let col = 0; col < view.cols; col++) label(view.left + col, x + (col + 0.5) * size, y - 10);
    for (let row = 0; row < view.rows; row++) label(view.top + row, x - 12, y + (row + 0.5) * size);
  }

  /** @type {(x: number, y: number, size: number) => void} */
  drawMap(x, y, size) {
    const { pen, view, whole } = this;
    this.drawCells(whole, x, y, size);
    Object.assign(pen, { strokeStyle: this.theme.accent, lineWidth: 1.5 });
    pen.strokeRect(x + view.left * size, y + view.top * size, view.cols * size, view.rows * size);
  }

  /** @type {(view: View, x: number, y: number, size: number) => void} */
  drawCells(view, x, y, size) {
    const { pen } = this;
    Object.assign(pen, { fillStyle: this.theme.board, strokeStyle: this.theme.line, lineWidth: 1 });
    pen.beginPath();
    pen.roundRect(x - 2, y - 2, view.cols * size + 4, view.rows * size + 4, Math.min(8, size / 3));
    pen.fill();
    pen.stroke();
    this.eachSprite(view, x, y, size, (sprite, atX, atY) => {
      if (size >= SMALLEST_LETTERED_CELL) this.drawSprite(sprite, atX, atY, size);
      else if (sprite.shape !== "empty") this.drawSpeck(sprite, atX, atY, size);
    });
  }

  /** @type {(view: View, x: number, y: number, size: number, visit: Function) => void} */
  eachSprite(view, x, y, size, visit) {
    const { sprites, cols } = this.replay;
    for (let row = 0; row < view.rows; row++) {
      for (let col = 0; col < view.cols; col++) {
        const sprite = sprites[this.cells[(view.top + row) * cols + view.left + col]];
        visit(sprite, x + (col + 0.5) * size, y + (row + 0.5) * size);
      }
    }
  }

  /** @type {(sprite: Sprite) => string} */
  colourOf(sprite) {
    if (sprite.mark === "hit") return this.theme.alarm;
    return sprite.shape === "wall" ? this.theme.wall : `rgb(${sprite.colour})`;
  }

  /** @type {(sprite: Sprite, x: number, y: number, size: number) => void} */
  drawSpeck(sprite, x, y, size) {
    const side = sprite.shape === "wall" ? size : Math.max(size, 2);
    this.pen.fillStyle = this.colourOf(sprite);
    this.pen.fillRect(x - side / 2, y - side / 2, side, side);
  }

  /** @type {(sprite: Sprite, x: number, y: number, size: number) => void} */
  drawSprite(sprite, x, y, size) {
    const { pen, theme } = this;
    const square = (side, radius) => {
      pen.beginPath();
      pen.roundRect(x - side / 2, y - side / 2, side, side, radius);
    };
    if (sprite.shape === "empty") {
      pen.fillStyle = theme.line;
      square(Math.max(2, size * 0.07), size);
      pen.fill();
      return;
    }

    const colour = this.colourOf(sprite);
    const thickness = size * (sprite.shape === "path" ? 0.22 : 0.6);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness });
    for (const [down, right] of DIRECTIONS.filter((_, bit) => sprite.links & (1 << bit))) {
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(x + right * (size / 2 + 0.5), y + down * (size / 2 + 0.5));
      pen.stroke();
    }
    const radius = { wall: size * 0.08, block: size * 0.18 }[sprite.shape] ?? size;
    const isGoing = sprite.mark === "going";
    square(sprite.shape === "path" ? thickness : size * (isGoing ? 0.84 : 0.92), radius);
    if (isGoing) Object.assign(pen, { fillStyle: theme.text, lineWidth: size * 0.1 });
    pen.fill();
    if (isGoing) pen.stroke();
    if (sprite.shape === "path") return;

    const [before = "", after = ""] = size >= 22 ? (BRACKETS[sprite.mark] ?? "") : "";
    const fontSize = size * (before ? 0.4 : size < 22 ? 0.76 : 0.54);
    const isOnDark = sprite.mark === "hit" || sprite.shape === "wall";
    pen.font = `700 ${fontSize}px ui-monospace, Menlo, Consolas, monospace`;
    pen.fillStyle = isGoing ? theme.board : isOnDark ? "#fff" : GLYPH_COLOUR;
    pen.fillText(before + sprite.glyph + after, x, y + fontSize * 0.06);
  }
}
