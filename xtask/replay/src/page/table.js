// A watched program's variables, a row for each change, up to the current step.

/** @typedef {{header: string[], rows: string[][]}} Values */

const MAX_ROWS = 200;

/** @type {(tag: string, cells: string[]) => HTMLElement} */
function tableRow(tag, cells) {
  const row = document.createElement("tr");
  row.append(...cells.map((text) => Object.assign(document.createElement(tag), { textContent: text })));
  return row;
}

/** @type {(box: HTMLElement, values: Values, step: number) => void} */
export function drawTable(box, { header, rows }, step) {
  const shown = rows.slice(Math.max(0, step + 1 - MAX_ROWS), step + 1).map((cells) => tableRow("td", cells));
  shown.at(-1)?.setAttribute("aria-current", "step");
  box.firstElementChild.replaceChildren(tableRow("th", header), ...shown);
  box.scrollTop = box.scrollHeight;
}
