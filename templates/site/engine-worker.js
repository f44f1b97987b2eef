// The host of cmd/tiletree-web. It passes on the page's requests, and fetches the site's files as they are needed.

/** How long a run that is no longer wanted may take to end by itself. Starting Python again takes longer. */
const GRACE_MS = 1500;
const PROGRESS_MS = 100;

/** Items that wait for one reader. @template T */
class Queue {
  /** @type {T[]} */
  items = [];
  wake = () => {};

  /** @param {T} item */
  push(item) {
    this.items.push(item);
    this.wake();
  }

  async filled() {
    while (this.items.length === 0) await new Promise((resolve) => (this.wake = () => resolve(null)));
    return this.items;
  }
}

/** @type {Queue<{content: Blob | string}>} */
const requests = new Queue();
/** @type {Promise<any> | undefined} */
let graphviz;
/** The port to Python, once its last run is over; none if it has to be started. @type {Promise<MessagePort | undefined>} */
let idlePython = Promise.resolve(undefined);
let lastProgress = 0;
/** @type {MessagePort} */
let page;
/** @type {Start} */
let site;
/** The bytes of the downloads under way. */
const load = { done: 0, total: 0, files: 0 };

/**
 * Has the page end this worker, and so never settles.
 * @param {string} failure the key of the page's message
 * @param {{why?: string, name?: string}} details
 * @returns {Promise<never>}
 */
function fail(failure, details) {
  page.postMessage({ failure, ...details });
  return new Promise(() => {});
}

/** @param {object} message @param {boolean} isFirst */
function report(message, isFirst) {
  if (!isFirst && performance.now() < lastProgress + PROGRESS_MS) return;
  lastProgress = performance.now();
  page.postMessage(message);
}

/**
 * Returns one of the site's files, which the page then keeps for later workers.
 * They are compressed beforehand, since a host need not do that; gzip's checksum tells one that broke off.
 * @param {string} name
 * @param {(unpacked: Response) => Promise<Blob | WebAssembly.Module>} read
 * @returns {Promise<any>}
 */
async function asset(name, read = (unpacked) => unpacked.blob()) {
  if (site.kept.has(name)) return site.kept.get(name);
  if (load.files++ === 0) load.done = load.total = 0;
  load.total += site.sizes[name];
  const counter = new TransformStream({
    transform(chunk, output) {
      report({ name, fetching: { ...load, done: load.done + chunk.length } }, load.done === 0);
      load.done += chunk.length;
      output.enqueue(chunk);
    },
  });
  try {
    const { ok, body } = await fetch(`${site.folder}/${name}.gzip`);
    if (!ok || !body) throw new Error();
    const unpacked = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    const file = await read(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
    site.kept.set(name, file);
    postMessage({ name, file }); // not every browser passes a module through a port
    if (--load.files === 0) page.postMessage({ progress: {} });
    return file;
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "no-wasm" : "not-fetched", { name });
  }
}

/** @param {Blob | string} content */
async function bytesOf(content) {
  return new Uint8Array(await new Response(content).arrayBuffer());
}

const tiletreeHost = {
  async next() {
    const [{ content, ...request }] = (await requests.filled()).splice(0, 1);
    return { ...request, body: await bytesOf(content) };
  },
  reply: (/** @type {number} */ id, /** @type {object} */ reply) => page.postMessage({ id, ...reply }),
  asset: async (/** @type {string} */ name) => bytesOf(await asset(name)),

  /** @param {string} stage @param {number} done @param {number} total */
  progress: (stage, done, total) => report({ progress: { stage, done, total } }, done === 0),

  /** Starts a run, once the one before it is over. @param {Job} job */
  async python(job) {
    const before = idlePython;
    /** @type {(port?: MessagePort) => void} */
    let release;
    idlePython = new Promise((resolve) => (release = resolve));
    const port = (await before) ?? (await startPython());
    /** @type {Queue<News>} */
    const news = new Queue();
    const over = new Promise((resolve) => {
      port.onmessage = ({ data }) => {
        news.push(data);
        if ("failure" in data) resolve(true);
      };
    });
    port.postMessage({ job });
    return {
      answer: (/** @type {Uint8Array} */ answer) => port.postMessage({ answer }),
      async read() {
        await news.filled();
        await new Promise(afterMessages);
        const all = news.items.splice(0);
        const of = (/** @type {Stream} */ name) => concatenated(all.filter(({ stream }) => stream === name));
        return {
          stdout: of("stdout"),
          stderr: of("stderr"),
          probe: of("probe"),
          ending: all.find((piece) => "failure" in piece),
        };
      },
      async end() {
        if (await Promise.race([over, new Promise((resolve) => setTimeout(resolve, GRACE_MS))])) return release(port);
        port.close();
        page.postMessage({ pythonIsStuck: true });
        release();
      },
    };
  },
};

/** Lets the messages that have already come go first, so that Go takes many at a time. @param {(_: null) => void} then */
function afterMessages(then) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => then(null);
  port2.postMessage(null);
}

/** @param {News[]} pieces */
function concatenated(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, { bytes }) => sum + bytes.length, 0));
  let at = 0;
  for (const { bytes } of pieces) {
    whole.set(bytes, at);
    at += bytes.length;
  }
  return whole;
}

/** @returns {Promise<MessagePort>} */
async function startPython() {
  const names = Object.keys(site.sizes).filter((name) => name.startsWith("python/"));
  const files = await Promise.all(names.map(async (name) => [name.replace("python/", ""), await asset(name)]));
  const { port1, port2 } = new MessageChannel();
  page.postMessage({ python: Object.fromEntries(files) }, [port2]); // only the page can make the sandbox
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (!data.ready) return fail("no-python", { why: data.broken });
  page.postMessage({ progress: {} });
  return port1;
}

/** @param {string} dot */
async function tiletreeGraphviz(dot) {
  graphviz ??= asset("viz.js")
    .then((file) => import(URL.createObjectURL(new Blob([file], { type: "text/javascript" }))))
    .then(({ instance }) => instance());
  return (await graphviz).renderString(dot, { format: "svg" });
}

Object.assign(self, { tiletreeHost, tiletreeGraphviz });

// Go runs inside promises' callbacks, so this is where a full stack shows.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail("broken", { why: String(event.reason) });
};

self.onmessage = async ({ data, ports }) => {
  [site, page] = [data, ports[0]];
  page.onmessage = ({ data }) => requests.push(data);
  /** @type {WebAssembly.Module} */
  const engine = await asset("engine.wasm", (unpacked) => WebAssembly.compileStreaming(unpacked));
  const go = new Go();
  await go.run(await WebAssembly.instantiate(engine, go.importObject));
  throw new Error("the engine has stopped");
};

export {};
