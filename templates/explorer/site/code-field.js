// A text area for Python: it numbers its lines, marks one, keeps the indentation, and has buttons for the Tab that phones lack.
import { byId, fill, make, onClicks } from "../dom.js";

const STEP = "    ";

const code = byId("program-source", HTMLTextAreaElement);
const numbers = byId("program-numbers");

export function mountCodeField() {
  code.addEventListener("input", () => {
    // Code from a blog is indented with no-break spaces, which Python refuses and nobody can see.
    if (/^ *\u00a0/m.test(code.value)) {
      const cursor = code.selectionEnd;
      code.value = code.value.replaceAll("\u00a0", " ");
      code.setSelectionRange(cursor, cursor);
    }
    numberLines();
  });
  code.addEventListener("scroll", () => {
    numbers.scrollTop = code.scrollTop;
  });
  code.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertLineBreak" || !event.cancelable) return;
    const line = code.value.slice(lineStart(), code.selectionStart);
    event.preventDefault();
    type(`\n${/^\s*/.exec(line)?.[0]}${/:\s*$/.test(line) ? step() : ""}`);
  });
  // Tab stays the way out of the field, unless the cursor is in a line's indentation or some text is selected.
  code.addEventListener("keydown", (event) => {
    const before = code.value.slice(lineStart(), code.selectionStart);
    if (event.key !== "Tab" || (!/^\s+$/.test(before) && code.selectionStart === code.selectionEnd)) return;
    event.preventDefault();
    indent(event.shiftKey);
  });
  // The field keeps the focus, and a phone its keyboard.
  for (const id of ["indent", "dedent"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
  onClicks({ indent: () => indent(false), dedent: () => indent(true) });
}

/** @param {number} marked a line to scroll to, which stays marked until the next edit */
export function numberLines(marked = 0) {
  const lines = code.value.split("\n");
  const mark = make("mark", {}, String(marked));
  const all = lines.map((_, i) => `${i + 1}\n`);
  if (!all[marked - 1]) return fill("program-numbers", all.join(""));
  fill("program-numbers", all.slice(0, marked - 1).join(""), mark, all.slice(marked).join(""));
  const end = lines.slice(0, marked).join("\n").length;
  code.setSelectionRange(end, end);
  code.scrollTo(0, mark.offsetTop - code.clientHeight / 3);
  numbers.scrollTop = code.scrollTop;
  byId("program-tools").scrollIntoView();
}

function lineStart() {
  return code.value.slice(0, code.selectionStart).lastIndexOf("\n") + 1;
}

/** Python refuses a mix of tabs and spaces. */
function step() {
  return /^\t/m.test(code.value) ? "\t" : STEP;
}

/** Unlike a change of the value, this can be undone. @param {string} text */
function type(text) {
  code.focus();
  document.execCommand(text ? "insertText" : "delete", false, text);
}

/** Moves the selected lines by one level. @param {boolean} isBack */
function indent(isBack) {
  const [start, isCursor, cursor] = [lineStart(), code.selectionStart === code.selectionEnd, code.selectionEnd];
  const end = `${code.value}\n`.indexOf("\n", isCursor ? cursor : cursor - 1);
  const lines = code.value.slice(start, end);
  const moved = isBack ? lines.replace(/^( {1,4}|\t)/gm, "") : lines.replace(/^/gm, step());
  if (moved === lines) return;
  code.setSelectionRange(start, end);
  type(moved);
  const at = Math.max(start, cursor + moved.length - lines.length);
  code.setSelectionRange(isCursor ? at : start, isCursor ? at : start + moved.length);
}
