// The page's only way to the Go code that runs searches. A single file has none, and never comes here.
import { say } from "./words.js";

const STARTED = "Tiletree-Started";
const STATUS = { otherSearch: 409, stopping: 503 };

let requests = new AbortController();

/** The local server. @type {Engine} */
export const engine = {
  started: "",

  async request(route, message) {
    const { signal } = requests;
    const headers = { [STARTED]: engine.started, "Accept-Language": document.documentElement.lang };
    const post = message && { method: "POST", body: JSON.stringify(message) };
    const response = await fetch(route, { ...post, headers, signal }).catch(() => null);
    const body = await response?.blob().catch(() => null); // the server may stop in the middle of a reply
    if (signal.aborted) throw new Error(say("cancelled"));
    if (!response || !body || response.status === STATUS.stopping)
      throw new Error(say("server-gone", { Address: location.host }));
    if (response.status === STATUS.otherSearch) throw new Error(say("server-changed"));
    if (!response.ok) throw new Error((await body.text()).trim());
    engine.started ||= response.headers.get(STARTED) ?? "";
    return { name: response.headers.get("Content-Disposition")?.split("filename=")[1], body };
  },

  // The server drops the work of a closed request.
  cancel() {
    requests.abort();
    requests = new AbortController();
  },
};

/** Returns a reply that is JSON. @type {(...request: Parameters<Engine["request"]>) => Promise<any>} */
export async function ask(route, message) {
  return JSON.parse(await (await engine.request(route, message)).body.text());
}

/** Says whether a text is a board or a puzzle, which the page never decides itself. @param {string} text @returns {Promise<Kind>} */
export function kindOf(text) {
  return ask("kind", { puzzle: { text } });
}
