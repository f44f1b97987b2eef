// Runs Python programs, one at a time, in the sandbox that site/sandbox.js makes. It can fetch nothing:
// its first message brings Pyodide's files, the probe's, and a port to the engine's worker.

const FOLDER = "/program";
/** The streams after standard input, in the order of their descriptors. @type {Stream[]} */
const STREAMS = ["stdout", "stderr", "probe"];
/** Thrown through Python when the probe wants an answer that has not come yet. */
const UNANSWERED = Symbol();

/** @type {MessagePort} */
let engine;
/** Pyodide's Emscripten module. @type {any} */
let python;
/** Puts Python back as it was before any program ran. */
let reset = () => {};
/** The run under way: the engine's answers so far, and how much of each stream it has had. @type {Attempts} */
let run;

self.onmessage = async ({ data, ports }) => {
  [engine] = ports;
  try {
    await start(data);
  } catch (error) {
    return engine.postMessage({ broken: String(error) });
  }
  engine.onmessage = ({ data }) => {
    if (data.job) run = { job: data.job, answers: [], sent: { stdout: 0, stderr: 0, probe: 0 } };
    else run.answers.push(...data.answer);
    attempt();
  };
  engine.postMessage({ ready: true });
};

/** @param {Record<string, Blob>} files */
async function start(files) {
  /** @param {string} name */
  const script = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  self.fetch = async (url) =>
    new Response(files[String(url).split("/").at(-1) ?? ""], { headers: { "Content-Type": "application/wasm" } });
  const [{ loadPyodide }, built] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule: built.default });
  python = pyodide._module;
  python.FS.mkdir("/probe");
  for (const [name, file] of Object.entries(files)) {
    if (name.endsWith(".py")) python.FS.writeFile(`/probe/${name}`, await file.text());
  }
  pyodide.runPython("import sys; sys.path[0] = '/probe'; import python_browser; python_browser.prepare()");
  python.FS.mkdir(FOLDER);
  const [memory, stack] = [python.HEAPU8.slice(), python.stackSave()];
  reset = () => {
    python.HEAPU8.set(memory);
    python.stackRestore(stack);
  };
}

/**
 * Runs the job from its start. A worker cannot wait for a message without special headers, so an attempt ends at the
 * probe's first open question, and the next one has the answer. The probe asks before it reports any call.
 */
function attempt() {
  const { source, input, file, call, watched } = run.job;
  const { FS } = python;
  reset();
  for (const stream of FS.streams) if (stream) FS.close(stream);
  FS.chdir("/");
  FS.mount(FS.filesystems.MEMFS, {}, FOLDER);
  FS.chdir(FOLDER);
  FS.writeFile("main.py", source);
  if (file) FS.writeFile("input.txt", file);
  FS.writeFile("/input", input);
  FS.open("/input", "r");
  for (const name of STREAMS) connect(FS.open("/dev/null", "r+"), name);
  try {
    const command = `python_browser.run(${Number(watched)}, ${JSON.stringify(call)})`;
    python._PyRun_SimpleString(python.stringToNewUTF8(command));
    engine.postMessage({ failure: "exit status 1" });
  } catch (error) {
    if (error !== UNANSWERED) engine.postMessage(endingOf(error));
  }
  FS.unmount(FOLDER);
}

/** Python ends by throwing its exit status, unless the browser stops it first. @param {any} thrown */
function endingOf(thrown) {
  if (thrown.status !== undefined) return { failure: thrown.status === 0 ? "" : `exit status ${thrown.status}` };
  const overflow = /call stack|too much recursion/i.test(thrown.message);
  return { failure: overflow ? "browser stack overflow" : String(thrown), overflow };
}

/**
 * Passes on at once what is written to an open file, since the program may never write again.
 * @param {{stream_ops: object}} file
 * @param {Stream} stream
 */
function connect(file, stream) {
  let [written, answered] = [0, 0];
  /** @type {Record<string, (file: unknown, heap: Int8Array, start: number, length: number) => number>} */
  const operations = {
    write(_, heap, start, length) {
      const fresh = Math.min(length, written + length - run.sent[stream]);
      written += length;
      if (fresh > 0) {
        engine.postMessage({ stream, bytes: heap.slice(start + length - fresh, start + length) });
        run.sent[stream] = written;
      }
      return length;
    },
    read(_, heap, start, length) {
      const answer = run.answers.slice(answered, Math.min(run.answers.indexOf(10, answered) + 1, answered + length));
      if (answer.length === 0) throw UNANSWERED;
      heap.set(answer, start);
      answered += answer.length;
      return answer.length;
    },
  };
  file.stream_ops = { ...file.stream_ops, ...operations };
}

export {};
