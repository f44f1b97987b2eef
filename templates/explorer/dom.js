// The page's elements and surroundings.

/** @type {Record<string, Point>} */
export const ARROW_KEYS = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id} of the right kind`);
  return /** @type {T} */ (element);
}

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[K], "style">> & {style?: string}} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Replaces an element's children. If one of its buttons had the focus, the one now in that place gets it.
 * @param {string} id
 * @param {(Node | string)[]} children
 */
export function fill(id, ...children) {
  const parent = byId(id);
  const buttons = () => /** @type {Element[]} */ ([...parent.querySelectorAll("button")]);
  const focused = buttons().indexOf(document.activeElement ?? parent);
  parent.replaceChildren(...children);
  const heir = focused < 0 ? null : (buttons()[focused] ?? buttons().at(-1) ?? byId("tree"));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {Record<string, () => unknown>} handlers by the id of their button */
export function onClicks(handlers) {
  for (const [id, handler] of Object.entries(handlers)) byId(id).addEventListener("click", () => handler());
}

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Box} box @param {number} by */
export function grow({ x, y, width, height }, by) {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** @param {Box} box */
export function center({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** What Go wrote into the page. @type {Config} */
export const config = JSON.parse(byId("config").textContent ?? "");

export const isEmbedded = window.parent !== window;

/** Matches where phone.css applies. */
export const phone = matchMedia("(max-width: 640px)");

/**
 * The browser tells of a closing only at its next frame, by when the dialog may be open and at work again.
 * @param {HTMLDialogElement} dialog
 * @param {() => unknown} handle
 */
export function onClosed(dialog, handle) {
  dialog.addEventListener("close", () => dialog.open || handle());
}
