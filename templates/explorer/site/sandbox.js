// Where a program runs: a worker inside a frame that has an origin of its own, and so no way to the page or its
// storage. The worker inherits the frame's policy, which allows no request at all. None of this needs a header.
import { make } from "../dom.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob: data:; worker-src data:";

/** The frame's whole script. It hands its one message to the worker, and listens to nothing from there. */
const RELAY = `onmessage = async ({ data, ports, source }) => {
  if (source !== parent) return;
  onmessage = null;
  const script = encodeURIComponent(await data["python-worker.js"].text());
  self.worker = new Worker("data:text/javascript," + script, { type: "module" });
  worker.postMessage(data, [...ports]);
};`;

/** @type {HTMLIFrameElement | undefined} */
let frame;

/** @param {Record<string, Blob>} files @param {MessagePort} engine */
export function startSandbox(files, engine) {
  endSandbox();
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${RELAY}</script>`;
  const made = make("iframe", { hidden: true, srcdoc });
  made.sandbox.add("allow-scripts");
  made.addEventListener("load", () => made.contentWindow?.postMessage(files, "*", [engine]), { once: true });
  document.body.append(made);
  frame = made;
}

/** The worker ends with its frame, whatever it is doing. */
export function endSandbox() {
  frame?.remove();
}
