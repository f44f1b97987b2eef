// The two things that the page says over the tree: that it is waiting, and that something failed.
import { byId } from "./dom.js";

const PATIENCE_MS = 400;
const READING_MS = 8000;

let waits = 0;
let fading = 0;

/** @param {string} message */
export function complain(message) {
  const notice = byId("notice");
  notice.textContent = message;
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), READING_MS);
}

/**
 * Shows the waiting sign if some work takes long enough to notice.
 * @template T
 * @param {Promise<T>} work
 */
export async function whileBusy(work) {
  const sign = byId("busy");
  const timer = setTimeout(() => sign.removeAttribute("hidden"), PATIENCE_MS);
  waits++;
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    if (--waits === 0) sign.hidden = true;
  }
}
