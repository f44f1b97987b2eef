// Mouse, wheel and fingers on a picture, reduced to drags and taps.
import { isEmbedded } from "./dom.js";

/** A pointer that moves less than this many pixels taps. A finger gets long enough for the browser to start scrolling. */
export const TAP_SLACK = { mouse: 5, finger: 16 };
const PIXELS_PER_WHEEL_LINE = 16;

/**
 * @param {HTMLElement} element
 * @param {object} on
 * @param {(from: Point, to: Point, zoom: number) => void} on.drag
 * @param {(at: Point) => void} on.tap
 * @param {(at: Point | null) => void} on.hover
 */
export function watchGestures(element, on) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragging = false;
  const pointOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    dragging = pointers.size > 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [last, point] = [pointers.get(event.pointerId), pointOf(event)];
    if (!last) return on.hover(point);
    const slack = event.pointerType === "touch" ? TAP_SLACK.finger : TAP_SLACK.mouse;
    dragging ||= Math.hypot(point.x - last.x, point.y - last.y) > slack;
    if (!dragging) return;
    const before = grip(pointers);
    const after = grip(pointers.set(event.pointerId, point));
    on.drag(before, after, after.span / before.span || 1);
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !dragging) on.tap(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => on.hover(null));
  element.addEventListener("wheel", (event) => {
    // Inside another page, the wheel scrolls that page until the reader has clicked the tree.
    if (isEmbedded && document.activeElement !== element && !event.ctrlKey) return;
    event.preventDefault();
    const at = pointOf(event);
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const zoom = Math.exp(-event.deltaY * unit * (event.ctrlKey ? 0.01 : 0.002)); // a pinch on a touchpad comes with Ctrl
    on.drag(at, { x: at.x - event.deltaX * unit, y: at.y }, zoom);
  });
}

/** The middle of one or two fingers, and how far apart they are. @param {Map<number, Point>} pointers */
function grip(pointers) {
  const [a, b = a] = pointers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}
