// A lab writes its legend in the terminal's symbols. Here each becomes a picture of its sprite.
import { drawSprite, penFor } from "./sprites.js";

const MARKS = { "[": "going", "(": "moved", "!": "hit" };
const SWATCH = 18;

/** @typedef {{legend: string, sprites: import("./sprites.js").Sprite[]}} Legend */

/** @type {(list: HTMLElement, tracks: Legend[]) => void} */
export function drawLegend(list, tracks) {
  list.replaceChildren();
  const explained = new Set();
  for (const { legend, sprites } of tracks) {
    for (const entry of legend.split(/ {2,}/)) {
      const [, symbols = "", meaning = entry] = /^((?:(?:\S|[[(!]\S[\])!]) )+)(.*)/.exec(entry) ?? [];
      const [symbol] = symbols.split(" ");
      const mark = symbol.length === 3 ? MARKS[symbol[0]] : null;
      const matching = sprites.filter((sprite) => (mark ? sprite.mark === mark : !sprite.mark && symbols.split(" ").includes(sprite.glyph)));
      const sprite = matching.find(({ shape }) => shape !== "empty") ?? matching[0];
      // What never occurs needs no explaining.
      if ((symbol && !sprite) || explained.has(entry)) continue;
      explained.add(entry);

      const item = list.appendChild(document.createElement("span"));
      if (sprite) {
        const swatch = item.appendChild(document.createElement("canvas"));
        const links = sprite.shape === "path" ? sprite.links : 0;
        drawSprite(penFor(swatch), { ...sprite, links, glyph: sprite.glyph.slice(0, 1) }, SWATCH / 2, SWATCH / 2, SWATCH, SWATCH);
      }
      item.append(meaning);
    }
  }
}
