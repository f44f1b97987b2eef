// The host of cmd/tiletree-web. It passes on the page's requests, and asks the page for what has to be fetched.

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

/** @type {Queue<object>} */
const requests = new Queue();
/** @type {Promise<any> | undefined} */
let graphviz;
/** The port to Python, once its last run is over; none if it has to be started. @type {Promise<MessagePort | undefined>} */
let idlePython = Promise.resolve(undefined);
let lastProgress = 0;

/**
 * If the page cannot supply the thing, it ends this worker.
 * @param {Need} need
 * @returns {Promise<any>}
 */
function fromPage(need) {
  const { port1, port2 } = new MessageChannel();
  postMessage(need, { transfer: [port2] });
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(Object.assign(port1, { first: data }))));
}

/** @param {string} name @returns {Promise<Blob>} */
async function asset(name) {
  return (await fromPage({ need: "asset", name })).first;
}

/** @param {BlobPart[]} parts */
async function joined(parts) {
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

const tiletreeHost = {
  next: async () => (await requests.filled()).shift(),
  reply: (/** @type {number} */ id, /** @type {object} */ reply) => postMessage({ id, ...reply }),
  asset: async (/** @type {string} */ name) => joined([await asset(name)]),

  /** @param {string} stage @param {number} done @param {number} total */
  progress(stage, done, total) {
    if (done > 0 && performance.now() < lastProgress + PROGRESS_MS) return;
    lastProgress = performance.now();
    postMessage({ progress: { stage, done, total } });
  },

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
        postMessage({ need: "no-python" });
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
  const port = await fromPage({ need: "python" });
  // If it could not start, the page ends this worker.
  postMessage(port.first.ready ? { progress: {} } : { broken: port.first.broken, python: true });
  return port;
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
  postMessage({ broken: String(event.reason) });
};

// The first message brings the compiled engine.
self.onmessage = async ({ data: engine }) => {
  self.onmessage = ({ data }) => requests.push(data);
  const go = new Go();
  await go.run(await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (engine), go.importObject));
  throw new Error("the engine has stopped");
};

export {};
