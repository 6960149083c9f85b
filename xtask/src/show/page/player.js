// Steps through the replay. It shares its script element with board.js.
/* global Board */

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

/** @type {(id: string) => HTMLElement} */
const element = (id) => document.getElementById(id);

const replay = JSON.parse(element("replay").textContent);
const lastStep = replay.steps.length - 1;
const board = new Board(element("board"), replay);
const cells = new Uint32Array(replay.rows * replay.cols);
let current = -1;
let wantsCloseUp = true;
/** @type {?number} When the current step was reached, unless paused. */
let playingSince = null;

/** Going back replays from the start, which is quicker than drawing one frame. @param {number} step */
function seek(step) {
  const wanted = Math.max(0, Math.min(step, lastStep));
  if (wanted < current) {
    cells.fill(0);
    current = -1;
  }
  while (current < wanted) {
    const [, , , changes] = replay.steps[++current];
    for (const [cell, sprite] of changes) cells[cell] = sprite;
  }
  if (current === lastStep) playingSince = null;
  render();
}

function render() {
  const [caption, count, focus] = replay.steps[current];
  element("caption").textContent = caption;
  element("count").textContent = count;
  element("answer").textContent = current === lastStep ? `answer: ${replay.answer}` : "";
  element("position").textContent = `${current} / ${lastStep}`;
  element("slider").value = current;
  element("play").textContent = playingSince === null ? "Play" : "Pause";
  element("story").ariaLive = playingSince === null ? "polite" : "off";
  element("zoom").textContent = wantsCloseUp ? "Whole board" : "Close-up";
  // The button takes room from the board, so once shown it stays.
  element("zoom").hidden &&= !board.isTooLargeToRead();
  board.draw(cells, focus, wantsCloseUp && board.isTooLargeToRead());
}

/** @param {number} step */
function pauseAt(step) {
  playingSince = null;
  seek(step);
}

/** @param {number} now */
function tick(now) {
  if (playingSince === null) return;
  const interval = 1000 / Number(element("speed").value);
  const due = Math.floor((now - playingSince) / interval);
  if (due > 0) {
    playingSince += due * interval;
    seek(current + due);
  }
  requestAnimationFrame(tick);
}

/** @param {number} notches */
function changeSpeed(notches) {
  const menu = element("speed");
  menu.selectedIndex = Math.max(0, Math.min(menu.selectedIndex + notches, SPEEDS.length - 1));
}

/** @type {Record<string, () => void>} By the id of their button. */
const actions = {
  first: () => pauseAt(0),
  back: () => pauseAt(current - 1),
  forward: () => pauseAt(current + 1),
  last: () => pauseAt(lastStep),
  play() {
    playingSince = playingSince === null ? performance.now() : null;
    seek(current === lastStep ? 0 : current);
    requestAnimationFrame(tick);
  },
  zoom() {
    wantsCloseUp = !wantsCloseUp;
    render();
  },
};

/** @type {Record<string, () => void>} */
const keys = {
  " ": actions.play,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  Home: actions.first,
  End: actions.last,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  z: actions.zoom,
};

for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
element("slider").addEventListener("input", (event) => pauseAt(Number(event.target.value)));
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});

document.title = `${replay.title}: ${replay.inputName}`;
element("title").textContent = replay.title;
element("input-name").textContent = replay.inputName;
element("counter").textContent = replay.counter;
for (const entry of replay.legend.split(/ {2,}/)) {
  element("legend").append(Object.assign(document.createElement("span"), { textContent: entry }));
}
element("slider").max = lastStep;
element("position").style.minWidth = `${2 * String(lastStep).length + 2}ch`;
element("speed").append(...SPEEDS.map((speed) => new Option(`${speed}/s`, speed, false, speed === replay.speed)));
seek(0);
new ResizeObserver(render).observe(element("stage"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);
