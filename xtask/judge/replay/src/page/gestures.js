// Dragging, pinching and the wheel, as pans and zooms.

/**
 * @param {HTMLElement} surface
 * @param {(right: number, down: number) => void} pan
 * @param {(factor: number, x: number, y: number) => void} zoom
 */
export function onGestures(surface, pan, zoom) {
  /** @type {Map<number, {x: number, y: number}>} */
  const pointers = new Map();
  const middle = () => {
    const [a, b = a] = pointers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, spread: Math.hypot(a.x - b.x, a.y - b.y) };
  };

  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
  });
  surface.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = middle();
    pointers.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    const after = middle();
    if (before.spread > 0) zoom(after.spread / before.spread, after.x, after.y);
    pan(before.x - after.x, before.y - after.y);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(end, (event) => pointers.delete(event.pointerId));
  }
  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
    zoom(2 ** (-pixels / 300), event.offsetX, event.offsetY);
  };
  surface.addEventListener("wheel", onWheel, { passive: false });
}
