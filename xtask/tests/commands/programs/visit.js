// Uses a replay page as a visitor would, and leaves what it saw in an output element.

const element = (id) => document.getElementById(id);
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
const slideTo = (step) => Object.assign(element("slider"), { value: step }).dispatchEvent(new Event("input"));
const steps = [];
const pictures = [];
const look = () => {
  steps.push(element("position").textContent);
  pictures.push(element("board").toDataURL());
};

const moves = [
  () => {},
  () => press("ArrowRight"),
  () => element("forward").click(),
  () => element("back").click(),
  () => press("End"),
  () => element("first").click(),
  () => slideTo(3),
];
for (const move of moves) {
  move();
  look();
}
const captionAtThree = element("caption").textContent;

// A headless browser on virtual time paints no frames, so timers stand in for them.
window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 16);
press(" ");
setTimeout(() => {
  look();
  document.body.style.width = "320px";
  const seen = {
    name: element("input-name").textContent,
    steps,
    captionAtThree,
    answer: element("answer").textContent,
    stepsLookDifferent: new Set(pictures.slice(0, 3)).size === 3,
    goingBackLooksTheSame: pictures[1] === pictures[3] && pictures[0] === pictures[5],
    fitsAPhone: document.body.scrollWidth <= 320,
    background: getComputedStyle(document.body).backgroundColor,
  };
  document.body.append(Object.assign(document.createElement("output"), { textContent: JSON.stringify(seen) }));
}, 5000);
