// The searches of the local server, which is asked only for what is on show.
import { say } from "./words.js";

const LINES_PER_REQUEST = 2000;

let requests = new AbortController();

/**
 * @param {Choice} choice
 * @returns {Promise<Source>}
 */
export async function openServed(choice) {
  /** @param {object} question */
  const ask = async (question) => (await post("ask", { ...choice, question })).json();
  return {
    summary: await ask({ ask: "summary" }),
    async nodes(lines) {
      const nodes = [];
      for (let i = 0; i < lines.length; i += LINES_PER_REQUEST) {
        nodes.push(...(await ask({ ask: "nodes", lines: lines.slice(i, i + LINES_PER_REQUEST) })));
      }
      return nodes;
    },
    lineOf: (id) => ask({ ask: "line", id }),
    next: (id, mark, board) => ask({ ask: "next", id, mark, board }),
    overview: (mark, board) => ask({ ask: "overview", mark, board }),
  };
}

/** @param {string} route @param {object} request */
export async function post(route, request) {
  const { signal } = requests;
  const response = await fetch(route, { method: "POST", body: JSON.stringify(request), signal }).catch(() => {
    throw new Error(say(signal.aborted ? "cancelled" : "server-gone"));
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** Closes the requests under way, at which the server drops their work. */
export function cancelRequests() {
  requests.abort();
  requests = new AbortController();
}
