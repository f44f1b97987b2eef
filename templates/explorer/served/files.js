// The reader's files, which the engine opens as the command would. A link holds a small one whole.
import { unpack } from "../board-view.js";
import { fileReaders } from "../link-search.js";
import { say } from "../words.js";

const MAX_FILE_MB = 64;
/** Browsers take far longer addresses, but few of the places where links are pasted do. */
const MAX_LINKED_BYTES = 24_000;
/** The most that a link's text may unpack to. */
const MAX_UNPACKED_BYTES = 2 << 20;
const MOST_KEPT = 12;

/** Those that Back may return to, the latest first. @type {OwnFile[]} */
let kept = [];

/**
 * @param {string} name
 * @param {Blob} content
 * @param {Record<string, string>} link the fields that stand for it
 * @param {string} [command] that makes it
 */
export function keepFile(name, content, link, command) {
  const key = newKey();
  /** @type {OwnFile} */
  const file = { key, name, content, link, command, toJSON: () => key };
  kept = [file, ...kept].slice(0, MOST_KEPT);
  return file;
}

export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {string} field @param {string | null} text */
export function keptFile(field, text) {
  return kept.find(({ link }) => link[field] === text);
}

/** @param {File} chosen */
export async function readFile(chosen) {
  if (chosen.size > MAX_FILE_MB << 20)
    throw new Error(say("editor.too-large", { Name: chosen.name, Most: MAX_FILE_MB }));
  // A copy, since the file may change on disk.
  const content = new Blob([await chosen.arrayBuffer().catch((error) => Promise.reject(new Error(error.message)))]);
  const data = content.size <= MAX_UNPACKED_BYTES ? await packText(content) : "";
  const fits = data && data.length * 0.75 <= MAX_LINKED_BYTES;
  return keepFile(chosen.name, content, { file: chosen.name, data: fits ? data : `.${newKey()}` });
}

/** Reports whether a link holds only a file's name. @param {OwnFile} [file] */
export function isLeftOut(file) {
  return file?.link.data?.startsWith(".") ?? false;
}

fileReaders.file = async (fields) => {
  const [name, data] = [fields.get("file") ?? "", fields.get("data") ?? "."];
  const file = keptFile("data", data);
  if (file?.name === name) return file;
  if (data.startsWith(".")) throw new Error(say("link.file-left-out"));
  return keepFile(name, await unpackText(data), { file: name, data });
};

/** Returns content as it stands in a link: compressed, in base64 for URLs. @param {Blob} content */
export async function packText(content) {
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} text */
export async function unpackText(text) {
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_UNPACKED_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([unpack(text.replaceAll("-", "+").replaceAll("_", "/"))]);
    return await new Response(
      packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
    ).blob();
  } catch {
    throw new Error(say("link.damaged"));
  }
}
