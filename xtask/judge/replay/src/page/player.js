// The controls: buttons, keys, time and the address.
import { clamp } from "./camera.js";
import { drawLegend } from "./legend.js";
import { Pane } from "./pane.js";
import { SourceView } from "./source.js";
import { fillInWords, show, words } from "./words.js";

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];
/** What the address calls the step of each pane. */
const ADDRESS_KEYS = ["step", "reference"];
const PAN_PIXELS = 60;

/** @type {(id: string) => any} */
const element = (id) => document.getElementById(id);

/** @type {Pane[]} */
const panes = show.tracks.map((/** @type {import("./pane.js").Track} */ track) => {
  const copy = element("pane").content.firstElementChild.cloneNode(true);
  return new Pane(element("panes").appendChild(copy), track, render);
});
const sourceView = new SourceView(element("source"), element("line"));
let active = panes[0];
/** @type {?number} When the current step was reached, unless paused. */
let playingSince = null;
let addressWrittenAt = 0;

/** @type {(step: number) => number | undefined} The other side's step, or else the last that was paired. */
const partnerOf = (step) => show.partners[step] ?? show.partners.at(-1);

/** The other side follows the program. @param {number} step */
function seek(step) {
  active.seek(step);
  const partner = partnerOf(active.step);
  if (active === panes[0] && partner !== undefined) panes[1].seek(partner);
  if (active.step === active.last) playingSince = null;
  showMove();
}

/** @param {number} steps */
function stepBoth(steps) {
  playingSince = null;
  for (const pane of panes) pane.seek(pane.step + steps);
  showMove();
}

function showMove() {
  render();
  // Browsers refuse an address that changes on every frame.
  if (playingSince === null || performance.now() - addressWrittenAt > 500) {
    addressWrittenAt = performance.now();
    history.replaceState(show.id, "", `#${panes.map((pane, index) => `${ADDRESS_KEYS[index]}=${pane.step}`).join("&")}`);
  }
}

function render() {
  if (panes.length > 1) panes[0].board.differing = panes[0].differencesFrom(panes[1]);
  for (const pane of panes) {
    pane.element.classList.toggle("active", pane === active);
    pane.part("name").ariaPressed = String(pane === active);
    pane.render();
  }
  if (panes.length > 1) panes[1].part("unpaired").hidden = show.partners[panes[0].step] === panes[1].step;
  const watched = [active, ...panes].find((pane) => pane.track.source);
  if (watched) sourceView.show(watched.track.source, watched.step);
  for (const id of ["slider", "step"]) Object.assign(element(id), { max: active.last, value: active.step });
  element("slider").ariaValueText = active.heading;
  element("steps").textContent = `/ ${active.last}`;
  element("play").textContent = playingSince === null ? words.play : words.pause;
  element("view").textContent = active.board.camera.mode === "whole" ? words.close_up : words.whole;
  // Faster than this, a screen reader could only fall behind.
  const isSpoken = playingSince === null || Number(element("speed").value) <= 1;
  const spoken = `${active.heading}. ${active.part("answer").textContent}`;
  if (isSpoken && element("spoken").textContent !== spoken) element("spoken").textContent = spoken;
}

function readAddress() {
  // The file may have been written anew since the address was, and its steps are then other ones.
  const isOfAnotherReplay = history.state !== null && history.state !== show.id;
  history.replaceState(show.id, "", isOfAnotherReplay ? "#" : location.href);
  const address = new URLSearchParams(location.hash.slice(1));
  const stepOf = (/** @type {number} */ index) => Number.parseInt(address.get(ADDRESS_KEYS[index]));
  const [first, second] = [stepOf(0) >= 0 ? stepOf(0) : (show.opening ?? 0), stepOf(1)];
  playingSince = null;
  panes[0].seek(first);
  panes[1]?.seek(second >= 0 ? second : (partnerOf(first) ?? 0));
  render();
}

/** @param {number} step */
function pauseAt(step) {
  playingSince = null;
  seek(step);
}

function tick() {
  if (playingSince === null) return;
  const interval = 1000 / Number(element("speed").value);
  const due = Math.floor((performance.now() - playingSince) / interval);
  if (due > 0) {
    playingSince += due * interval;
    seek(active.step + due);
  }
  requestAnimationFrame(tick);
}

/** The time waited at the old speed is not spent at the new one. @param {number} notches */
function changeSpeed(notches) {
  element("speed").selectedIndex = clamp(element("speed").selectedIndex + notches, 0, SPEEDS.length - 1);
  if (playingSince !== null) playingSince = performance.now();
}

/** @type {(move: (camera: import("./camera.js").Camera) => void) => () => void} */
const withCamera = (move) => () => {
  move(active.board.camera);
  render();
};

/** @param {Pane} pane */
function activate(pane) {
  if (pane !== active) playingSince = null;
  active = pane;
  render();
}

/** @type {Record<string, () => void>} By the id of their button. */
const actions = {
  first: () => pauseAt(0),
  back: () => pauseAt(active.step - 1),
  forward: () => pauseAt(active.step + 1),
  last: () => pauseAt(active.last),
  bothBack: () => stepBoth(-1),
  bothForward: () => stepBoth(1),
  play() {
    playingSince = playingSince === null ? performance.now() : null;
    seek(active.step === active.last ? 0 : active.step);
    requestAnimationFrame(tick);
  },
  view: withCamera((camera) => (camera.mode = camera.mode === "whole" ? "following" : "whole")),
  closer: withCamera((camera) => camera.zoom(1.5)),
  further: withCamera((camera) => camera.zoom(1 / 1.5)),
  async copy() {
    getSelection().selectAllChildren(element("input"));
    // The clipboard is not offered to every page that is opened from a file.
    const isCopied = await navigator.clipboard?.writeText(show.input).then(() => true, () => false);
    element("copy").textContent = isCopied || document.execCommand("copy") ? words.copied : words.selected;
  },
};

/** @type {Record<string, () => void>} Letters go by their place, whatever the layout types there. */
const keys = {
  " ": actions.play,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  Home: actions.first,
  End: actions.last,
  ",": actions.bothBack,
  ".": actions.bothForward,
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  KeyZ: actions.view,
  KeyI: actions.closer,
  KeyO: actions.further,
  KeyW: withCamera((camera) => camera.pan(0, -PAN_PIXELS)),
  KeyA: withCamera((camera) => camera.pan(-PAN_PIXELS, 0)),
  KeyS: withCamera((camera) => camera.pan(0, PAN_PIXELS)),
  KeyD: withCamera((camera) => camera.pan(PAN_PIXELS, 0)),
  KeyT: () => activate(panes[(panes.indexOf(active) + 1) % panes.length]),
};

document.addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  const letter = `Key${event.key === "ㅋ" ? "Z" : event.key.toUpperCase()}`;
  const key = [event.key, letter, event.code].find((name) => Object.hasOwn(keys, name));
  const isScrolling = ["Home", "End"].includes(event.key) && target.matches?.(".scrolls") && target.scrollHeight > target.clientHeight;
  const isTheirs = isScrolling || target.matches?.("#step");
  if (!key || isTheirs || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  keys[key]();
});
// Space plays, and Firefox would also press the button that was clicked last. Enter still does that.
document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
for (const pane of panes) pane.element.addEventListener("click", () => activate(pane));
element("slider").addEventListener("input", () => pauseAt(Number(element("slider").value)));
element("step").addEventListener("focus", () => pauseAt(active.step));
element("step").addEventListener("change", () => pauseAt(Math.trunc(Number(element("step").value))));
// Or the arrow keys would go on moving the caret.
element("step").addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && element("step").blur());
element("speed").addEventListener("change", () => changeSpeed(0));
addEventListener("hashchange", readAddress);

fillInWords();
document.title = `${show.title}: ${show.inputName}`;
document.body.classList.toggle("split", panes.length > 1);
const texts = { title: show.title, "input-name": show.inputName, input: show.input };
for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
for (const { tone, text, diff } of show.notices) {
  element("summary").append(Object.assign(document.createElement("p"), { className: tone, textContent: text }));
  for (const [tag, line] of diff) element("summary").append(Object.assign(document.createElement(tag), { textContent: line }));
}
element("source").hidden = !panes.some((pane) => pane.track.source);
document.body.classList.toggle("has-source", !element("source").hidden);
document.body.classList.toggle("flat", panes[0].track.rows === 1 && panes[0].track.cols > 1);
element("speed").append(...SPEEDS.map((speed) => new Option(`${speed}/s`, String(speed), false, speed === show.speed)));
drawLegend(element("legend"), show.tracks);
for (const pane of panes) pane.board.chooseView();
readAddress();
new ResizeObserver(render).observe(element("panes"));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
  drawLegend(element("legend"), show.tracks);
  render();
});
