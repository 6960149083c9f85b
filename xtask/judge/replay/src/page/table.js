// A watched program's variables, a row for each change.

/** @typedef {{header: string[], rows: string[][]}} Values */

/** On each side of the current step. */
const MAX_ROWS = 100;

/** @type {(tag: string, cells: string[]) => HTMLElement} */
function tableRow(tag, cells) {
  const row = document.createElement("tr");
  row.append(...cells.map((text) => Object.assign(document.createElement(tag), { textContent: text })));
  return row;
}

/** @type {(box: HTMLElement, values: Values, step: number) => void} */
export function drawTable(box, { header, rows }, step) {
  const first = Math.max(0, step - MAX_ROWS);
  const shown = rows.slice(first, step + MAX_ROWS).map((cells) => tableRow("td", cells));
  const current = shown[step - first] ?? shown.at(-1);
  current.setAttribute("aria-current", "step");
  box.firstElementChild.replaceChildren(tableRow("th", header), ...shown);
  box.scrollTop = current.offsetTop - box.clientHeight / 2;
}
