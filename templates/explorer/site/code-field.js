// A text area for Python: it numbers its lines, keeps the indentation, and has buttons for the Tab that phones lack.
import { byId, fill, onClicks } from "../dom.js";

const STEP = "    ";

const code = byId("program-source", HTMLTextAreaElement);
const numbers = byId("program-numbers");

export function mountCodeField() {
  code.addEventListener("input", numberLines);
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
  onClicks({ indent: () => indent(false), dedent: () => indent(true) });
}

export function numberLines() {
  fill("program-numbers", Array.from(code.value.split("\n").keys(), (i) => i + 1).join("\n"));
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
