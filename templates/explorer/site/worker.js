// The static site's engine: cmd/tiletree-web in a worker. The page fetches whatever that needs, and so can show
// progress. Go cannot be interrupted there, so to cancel is to end the worker; the next request starts another.
import { config, fill, make } from "../dom.js";
import { engine } from "../engine.js";
import { number, say, sayIfKnown, speak } from "../words.js";
import { endSandbox, startSandbox } from "./sandbox.js";

const site = /** @type {Site} */ (config.site);

/** @type {Promise<Worker> | undefined} */
let running;
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** The requests under way, by id. @type {Map<number, {resolve: (reply: Reply) => void, reject: (error: Error) => void}>} */
const waiting = new Map();
let lastId = 0;

export function mount() {
  const link = new URLSearchParams(location.hash.slice(1)).get("lang")?.toLowerCase();
  const known = (/** @type {string | undefined} */ name) => name && Object.hasOwn(config.messages, name);
  config.lang = navigator.languages.map((tag) => tag.split("-")[0]).find(known) ?? config.lang;
  speak(link && known(link) ? link : config.lang);
  Object.assign(engine, { send, cancel: () => waiting.size > 0 && end(new Error(say("cancelled"))) });
}

/** @type {Engine["send"]} */
function send(route, content = new Blob(), query = {}) {
  const id = ++lastId;
  running ??= start();
  const worker = running;
  Promise.all([worker, content.arrayBuffer()]).then(
    ([started, body]) => {
      const message = { id, route, lang: document.documentElement.lang, body: new Uint8Array(body), key: "", name: "" };
      started.postMessage({ ...message, ...query }, [body]);
    },
    (error) => worker === running && end(error),
  );
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));
}

async function start() {
  if (!globalThis.WebAssembly || !globalThis.CompressionStream) throw new Error(say("site.no-wasm"));
  compiled ??= compile();
  const [module, script] = await Promise.all([compiled, asset("engine-worker.js")]);
  const worker = new Worker(scriptAddress(script), { type: "module" });
  const mine = running;
  worker.onmessage = (event) => mine === running && hear(event).catch((error) => mine === running && end(error));
  worker.onerror = ({ message }) => mine === running && end(new Error(say("site.broken", { Why: message })));
  worker.postMessage(module);
  return worker;
}

/** @param {Blob} script */
function scriptAddress(script) {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

async function compile() {
  try {
    return await fetched("engine.wasm", (response) => WebAssembly.compileStreaming(response));
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** Ends the worker and any program, and fails the requests under way. @param {Error} error */
function end(error) {
  running?.then((worker) => worker.terminate()).catch(() => {});
  running = undefined;
  endSandbox();
  for (const { reject } of waiting.values()) reject(error);
  waiting.clear();
  showProgress();
}

/** @param {MessageEvent} event */
async function hear({ data, ports: [port] }) {
  const worker = running;
  if (data.progress) return showProgress(sayIfKnown(`site.stages.${data.progress.stage}`), data.progress);
  if (data.need === "asset") return port.postMessage(await asset(data.name));
  if (data.need === "no-python") return endSandbox();
  if (data.need === "python") {
    const names = Object.keys(site.sizes).filter((name) => name.startsWith("python/"));
    const files = await Promise.all(names.map(async (name) => [name.replace("python/", ""), await asset(name)]));
    if (worker !== running) return;
    showProgress(say("site.stages.starting"));
    return startSandbox(Object.fromEntries(files), port);
  }
  if ("broken" in data) throw new Error(say(data.python ? "site.no-python" : "site.broken", { Why: data.broken }));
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

/** @type {Map<string, Promise<Blob>>} */
const assets = new Map();

/** Returns one of the site's files, which is fetched only once, unless that fails. @param {string} name */
function asset(name) {
  const file = assets.get(name) ?? fetched(name, (response) => response.blob());
  assets.set(name, file);
  file.catch(() => assets.delete(name));
  return file;
}

/** The bytes of the downloads under way. */
const load = { done: 0, total: 0, files: 0 };

/**
 * The files are compressed beforehand, since a host need not do that; gzip's checksum tells one that broke off.
 * @template T
 * @param {string} name
 * @param {(unpacked: Response) => Promise<T>} read
 */
async function fetched(name, read) {
  const what = say(`site.parts.${/^engine|^python|^viz/.exec(name)?.[0] ?? "font"}`);
  if (load.files++ === 0) load.done = load.total = 0;
  load.total += site.sizes[name];
  const counter = new TransformStream({
    transform(chunk, output) {
      load.done += chunk.length;
      const [Done, Total] = [load.done, load.total].map((bytes) => (bytes / 1e6).toFixed(1));
      if (waiting.size > 0) showProgress(say("site.fetching", { What: what, Done, Total }), load, false);
      output.enqueue(chunk);
    },
  });
  try {
    const { ok, body } = await fetch(`${site.folder}/${name}.gzip`);
    if (!ok || !body) throw new Error();
    const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await read(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  } catch (error) {
    throw new Error(
      error instanceof WebAssembly.CompileError ? say("site.no-wasm") : say("site.not-fetched", { What: what }),
    );
  } finally {
    if (--load.files === 0) showProgress();
  }
}

/** Fills in every waiting sign; with no text, as it is when there is nothing to count. @param {{done: number, total: number}} [steps] */
function showProgress(text = "", steps = undefined, isCounted = true) {
  const count = steps && isCounted && steps.total > 1 ? ` ${number(steps.done)} / ${number(steps.total)}` : "";
  for (const sign of document.querySelectorAll(".waiting")) {
    const bar = make("progress", steps && steps.total > 1 ? { value: steps.done, max: steps.total } : {});
    fill(sign.id, text ? text + count : say(sign.getAttribute("data-say") ?? ""), ...(text ? [bar] : []));
  }
}
