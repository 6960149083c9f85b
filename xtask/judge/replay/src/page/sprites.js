// Draws one sprite. It knows shapes and marks, and no game.

/** Below this size a cell has no room for a letter. */
export const SMALLEST_LETTERED_CELL = 8;
const GLYPH_COLOUR = "#14171d";
/** Dark in both themes, where every symbol's colour is light. */
const HIT_COLOUR = "#a30d18";
/** As [down, right], in the order of a sprite's link bits. */
const DIRECTIONS = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/**
 * @typedef {{glyph: string, symbol: string, shape: string, colour: number[], mark: ?string, links: number}} Sprite
 * @typedef {CanvasRenderingContext2D & {theme: Record<string, string>}} Pen
 */

/** @type {(canvas: HTMLCanvasElement) => Pen} Clears the canvas, and fits it to the screen's pixels. */
export function penFor(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  const styles = getComputedStyle(canvas);
  const names = ["page", "board", "line", "wall", "text", "faint", "accent", "alarm"];
  const theme = Object.fromEntries(names.map((name) => [name, styles.getPropertyValue(`--${name}`)]));
  return Object.assign(pen, { theme, textAlign: "center", textBaseline: "middle" });
}

/** @type {(pen: Pen, sprite: Sprite) => string} */
function colourOf(pen, sprite) {
  if (sprite.mark === "hit") return HIT_COLOUR;
  return sprite.shape === "wall" ? pen.theme.wall : `rgb(${sprite.colour})`;
}

/** @type {(pen: Pen, sprite: Sprite, x: number, y: number, width: number, height: number) => void} */
export function drawSpeck(pen, sprite, x, y, width, height) {
  if (sprite.shape === "empty" && !sprite.mark) return;
  const least = sprite.shape === "wall" ? 0 : 2;
  const [across, down] = [Math.max(width, least), Math.max(height, least)];
  pen.fillStyle = colourOf(pen, sprite);
  pen.fillRect(x - across / 2, y - down / 2, across, down);
  if (!sprite.mark || sprite.mark === "hit") return;
  pen.fillStyle = pen.theme.text;
  pen.fillRect(x - across / 4, y - down / 4, across / 2, down / 2);
}

/** @type {(pen: Pen, sprite: Sprite, x: number, y: number, width: number, size: number) => void} */
export function drawSprite(pen, sprite, x, y, width, size) {
  const { theme } = pen;
  const { glyph, mark, shape } = sprite;
  /** @type {(inset: number, radius: number) => void} */
  const outline = (inset, radius) => {
    pen.beginPath();
    pen.roundRect(x - width / 2 + inset, y - size / 2 + inset, width - 2 * inset, size - 2 * inset, radius);
  };
  const colour = colourOf(pen, sprite);
  const thickness = size * (shape === "path" ? 0.22 : 0.6);
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness });
  for (const [down, right] of DIRECTIONS.filter((_, bit) => sprite.links & (1 << bit))) {
    pen.beginPath();
    pen.moveTo(x, y);
    pen.lineTo(x + right * (width / 2 + 0.5), y + down * (size / 2 + 0.5));
    pen.stroke();
  }
  if (shape === "path") return pen.fillRect(x - thickness / 2, y - thickness / 2, thickness, thickness);

  const isBare = shape === "empty" && mark !== "hit";
  const ring = mark ? Math.max(1.5, size * 0.09) : 0;
  // A gap of a whole pixel keeps neighbours of one colour apart.
  outline(Math.max(0.75, size * 0.04) + ring / 2, { wall: size * 0.08, ball: size }[shape] ?? size * 0.18);
  if (mark === "going") pen.fillStyle = theme.text;
  if (!isBare) pen.fill();
  Object.assign(pen, { strokeStyle: { going: colour, hit: theme.alarm }[mark] ?? theme.text, lineWidth: ring });
  if (ring) pen.stroke();

  if (isBare && glyph === ".") {
    const dot = Math.max(2, size * 0.07);
    pen.fillStyle = theme.line;
    return pen.fillRect(x - dot / 2, y - dot / 2, dot, dot);
  }
  const fontSize = size * (size < 22 ? 0.76 : 0.54);
  const onFill = mark === "hit" || shape === "wall" ? "#fff" : GLYPH_COLOUR;
  pen.font = `700 ${fontSize}px ui-monospace, Menlo, Consolas, monospace`;
  pen.fillStyle = mark === "going" ? theme.board : isBare ? theme.faint : onFill;
  pen.fillText(glyph, x, y + fontSize * 0.06, width * 0.88);
}
