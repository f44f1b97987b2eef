// What the reader has typed, kept in this browser so that a reload loses none of it.

const PREFIX = "tiletree.";

/** Stands in where a browser refuses storage, as it may in a frame. @type {Record<string, string>} */
const inMemory = {};

/** @param {string} key @param {unknown} value undefined deletes the entry */
export function remember(key, value) {
  const name = PREFIX + key;
  delete inMemory[name];
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    if (value !== undefined) inMemory[name] = JSON.stringify(value);
  }
}

/** Returns the keys that start with a prefix, with their values. @param {string} prefix @returns {[string, any][]} */
export function recall(prefix) {
  let stored = {};
  try {
    stored = { ...localStorage };
  } catch {
    // Then all is in memory.
  }
  return Object.entries({ ...stored, ...inMemory })
    .filter(([name]) => name.startsWith(PREFIX + prefix))
    .map(([name, text]) => [name.slice(PREFIX.length), JSON.parse(text)]);
}
