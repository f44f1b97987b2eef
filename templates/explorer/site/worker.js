// The static site's engine: cmd/tiletree-web in a worker. Go cannot be interrupted there, so to cancel is to
// end the worker. The next request starts another, with the files that the last had fetched.
import { config, fill, make } from "../dom.js";
import { engine } from "../engine.js";
import { number, say, sayIfKnown, speak } from "../words.js";
import { endSandbox, startSandbox } from "./sandbox.js";

/** @type {EngineWorker | undefined} */
let running;
/** The requests under way, by id. @type {Map<number, {resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;

export function mount() {
  const link = new URLSearchParams(location.hash.slice(1)).get("lang")?.toLowerCase();
  const known = (/** @type {string | undefined} */ name) => name && Object.hasOwn(config.messages, name);
  config.lang = navigator.languages.map((tag) => tag.split("-")[0]).find(known) ?? config.lang;
  speak(link && known(link) ? link : config.lang);
  Object.assign(engine, { send, cancel: () => waiting.size > 0 && end(new Error(say("cancelled"))) });
  listenTo(tiletreeSite.firstEngine);
}

/** @param {EngineWorker} [started] */
function listenTo(started = tiletreeSite.startEngine()) {
  started.port.onmessage = (event) => started === running && hear(event);
  started.crash.then(({ message }) => started === running && end(new Error(say("site.broken", { Why: message }))));
  running = started;
  return started;
}

/** @type {Engine["send"]} */
async function send(route, content = "", query = {}) {
  if (!globalThis.WebAssembly || !globalThis.CompressionStream) throw new Error(say("site.no-wasm"));
  const id = ++lastId;
  const { port } = running ?? listenTo();
  port.postMessage({ id, route, lang: document.documentElement.lang, content, key: "", name: "", ...query });
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

/** Ends the worker and any program, and fails the requests under way. @param {Error} error */
function end(error) {
  running?.worker.terminate();
  running = undefined;
  endSandbox();
  for (const { reject } of waiting.values()) reject(error);
  waiting.clear();
  showProgress();
}

/** @param {MessageEvent} event */
function hear({ data, ports: [port] }) {
  const part = () => say(`site.parts.${/^engine|^python|^viz/.exec(data.name)?.[0] ?? "font"}`);
  if (data.progress) return showProgress(sayIfKnown(`site.stages.${data.progress.stage}`), data.progress);
  if (data.fetching) {
    const [Done, Total] = [data.fetching.done, data.fetching.total].map((bytes) => (bytes / 1e6).toFixed(1));
    return showProgress(say("site.fetching", { What: part(), Done, Total }), data.fetching, false);
  }
  if (data.python) {
    showProgress(say("site.stages.starting"));
    return startSandbox(data.python, port);
  }
  if (data.pythonIsStuck) return endSandbox();
  if (data.failure) return end(new Error(say(`site.${data.failure}`, { Why: data.why, What: part() })));
  const { resolve, reject } = waiting.get(data.id) ?? {};
  waiting.delete(data.id);
  if (waiting.size === 0) showProgress();
  const details = JSON.parse(data.details || "{}");
  if (data.error) reject?.(Object.assign(new Error(data.error), { notOpen: data.notOpen, details }));
  else
    resolve?.({
      name: data.name,
      body: new Blob([data.data]),
      command: data.command,
      warnings: data.warnings,
      details,
    });
}

/** Fills in every waiting sign; with no text, as it is when there is nothing to count. @param {{done: number, total: number}} [steps] */
function showProgress(text = "", steps = undefined, isCounted = true) {
  const count = steps && isCounted && steps.total > 1 ? ` ${number(steps.done)} / ${number(steps.total)}` : "";
  for (const sign of document.querySelectorAll(".waiting")) {
    const bar = make("progress", steps && steps.total > 1 ? { value: steps.done, max: steps.total } : {});
    fill(sign.id, text ? text + count : say(sign.getAttribute("data-say") ?? ""), ...(text ? [bar] : []));
  }
}
