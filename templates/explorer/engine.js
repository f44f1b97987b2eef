// The page's only way to the Go code that runs searches. A single file has none, and never comes here.
import { say } from "./words.js";

const STARTED = "Tiletree-Started";
const STATUS = { otherSearch: 409, notOpen: 410, stopping: 503 };

let requests = new AbortController();

/** The local server, unless the static site puts its worker here. @type {Engine} */
export const engine = {
  started: "",

  async send(route, content, query) {
    const { signal } = requests;
    const headers = { [STARTED]: engine.started, "Accept-Language": document.documentElement.lang };
    const post = content && { method: "POST", body: content };
    const address = query ? `${route}?${new URLSearchParams(query)}` : route;
    const response = await fetch(address, { ...post, headers, signal }).catch(() => null);
    const body = await response?.blob().catch(() => null); // the server may stop in the middle of a reply
    if (signal.aborted) throw new Error(say("cancelled"));
    if (!response || !body || response.status === STATUS.stopping)
      throw new Error(say("server-gone", { Address: location.host }));
    if (response.status === STATUS.otherSearch) throw new Error(say("server-changed"));
    if (!response.ok)
      throw Object.assign(new Error((await body.text()).trim()), { notOpen: response.status === STATUS.notOpen });
    engine.started ||= response.headers.get(STARTED) ?? "";
    const header = (/** @type {string} */ name) => decodeURIComponent(response.headers.get(name) ?? "");
    const warnings = header("Tiletree-Warning").match(/.+/g) ?? [];
    return {
      name: header("Content-Disposition").split("filename=")[1],
      body,
      command: header("Tiletree-Command"),
      warnings,
    };
  },

  // The server drops the work of a closed request.
  cancel() {
    requests.abort();
    requests = new AbortController();
  },
};

/** The engine keeps a file only while it has room, and asks for it again. @param {Route} route @param {Choice & Record<string, unknown>} [message] */
export async function request(route, message) {
  const content = message && JSON.stringify(message);
  try {
    return await engine.send(route, content);
  } catch (error) {
    if (!message?.file || !(/** @type {Refusal} */ (error).notOpen)) throw error;
    const { key, name } = message.file;
    await engine.send("open", message.file.content, { key, name });
    return engine.send(route, content);
  }
}

/** Returns a reply that is JSON. @type {(...asked: Parameters<typeof request>) => Promise<any>} */
export async function ask(route, message) {
  return JSON.parse(await (await request(route, message)).body.text());
}

/** Says whether a text is a board or a puzzle, which the page never decides itself. @param {string} text @returns {Promise<Kind>} */
export function kindOf(text) {
  return ask("kind", { puzzle: { text } });
}
