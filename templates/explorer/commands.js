// Every keyboard command, in one table that also gives the help sheet, and the buttons on the tree.
import { foldAll, nextMarked, showWinner, switchRule, toggle, unfoldAll } from "./actions.js";
import { ARROW_KEYS, byId, config, fill, make, onClicks } from "./dom.js";
import { player, switchCompact, switchWinningOnly } from "./player.js";
import { fit, unsteer } from "./stage.js";
import { pan, saveView, selectToward, zoomBy } from "./stage-controls.js";
import { state } from "./store.js";
import { tileCommands } from "./tiles/boards.js";
import { ruleMeaning } from "./toolbar.js";
import { say } from "./words.js";

/** @typedef {{help: string, keys: string[], shown?: string[], run: (key: string) => unknown}} Command */

const ZOOM_STEP = 1.5;
const ARROWS = Object.keys(ARROW_KEYS);

const buttons = {
  "zoom-in": () => zoomBy(ZOOM_STEP),
  "zoom-out": () => zoomBy(1 / ZOOM_STEP),
  fit,
  "unfold-all": () => unfoldAll().then(fit),
  "fold-all": () => foldAll().then(unsteer),
  winner: () => showWinner().then(unsteer),
  save: saveView,
  help: showHelp,
};

/** @type {Command[]} */
const common = [
  { help: "keys.neighbour", keys: ARROWS, shown: ["←", "↑", "↓", "→"], run: (key) => selectToward(ARROW_KEYS[key]) },
  { help: "keys.toggle", keys: ["Enter"], run: () => toggle() },
  { help: "tree.unfold-all-label", keys: ["A"], run: buttons["unfold-all"] },
  { help: "tree.fold-all-label", keys: ["Z"], run: buttons["fold-all"] },
  { help: "answer.show", keys: ["W"], run: buttons.winner },
  { help: "go.label", keys: ["G"], run: () => byId("go-to").focus() },
  {
    help: "keys.pan",
    keys: ARROWS.map((key) => `Shift+${key}`),
    shown: ["Shift", "←↑↓→"],
    run: (key) => pan(ARROW_KEYS[key.split("+")[1]]),
  },
  {
    help: "keys.zoom",
    keys: ["+", "=", "-"],
    shown: ["+", "−"],
    run: (key) => buttons[key === "-" ? "zoom-out" : "zoom-in"](),
  },
  { help: "tree.fit-label", keys: ["F"], run: fit },
  { help: "save-label", keys: ["S"], run: saveView },
  { help: "keys.play", keys: [" "], shown: ["Space"], run: player.play },
  { help: "player.step", keys: ["."], run: player.step },
  { help: "player.back", keys: [","], run: player.back },
  { help: "player.over-label", keys: ["O"], run: player.over },
  { help: "player.rise-label", keys: ["I"], run: player.rise },
  { help: "player.backtrack-label", keys: ["K"], run: player.backtrack },
  { help: "player.cut-label", keys: ["C"], run: player.cut },
  { help: "player.restart", keys: ["Home"], run: player.restart },
  { help: "player.winning-only", keys: ["P"], run: switchWinningOnly },
  { help: "player.compact", keys: ["H"], run: switchCompact },
  { help: "keys.rules", keys: ["1", "2", "3", "4", "5"], run: (key) => switchRule(Number(key) - 1) },
  { help: "mark.next", keys: ["M"], run: nextMarked },
  ...(config.bundle ? [] : [{ help: "editor.open", keys: ["E"], run: () => byId("edit").click() }]),
  { help: "help.open", keys: ["?"], run: showHelp },
];

function commands() {
  return state?.search.summary.kind === "tiles" ? [...tileCommands, ...common] : common;
}

export function mountCommands() {
  onClicks(buttons);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  }
  onKeys((key) => state && commands().find(({ keys }) => keys.includes(key))?.run);
}

function showHelp() {
  const { summary } = state.search;
  const rows = commands().map(({ help, keys, shown = keys }) =>
    make("div", {}, make("dt", {}, ...shown.map((key) => make("kbd", {}, key))), make("dd", {}, say(help))),
  );
  const rules = summary.reasons.map((reason) => {
    const name = make("dt", { style: `color: var(--tt-${reason.color})` }, reason.name);
    return make("div", {}, name, make("dd", {}, ruleMeaning(reason, summary)));
  });
  fill("keys", ...rows);
  fill("rule-list", ...rules);
  byId("help-rules").hidden = rules.length === 0;
  byId("help-sheet", HTMLDialogElement).showModal();
}

/** The keys that a control uses itself, once the reader has reached it by keyboard. */
const CONTROL_KEYS = {
  "button, summary": ["Enter", " "],
  "[type=checkbox]": [" "],
  "[type=range]": [...ARROWS, "Home"],
  select: [...ARROWS, "Home", "Enter", " "],
};

/** Runs a key's command, unless the key belongs to the control that has the focus. @param {(key: string) => ((key: string) => unknown) | undefined} commandFor */
function onKeys(commandFor) {
  // A control that was only clicked keeps no keys: Space after a click means Play, not that click again.
  let isClicked = false;
  addEventListener("pointerdown", () => {
    isClicked = true;
  });
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const run = commandFor(key);
    const focused = document.activeElement;
    if (key === "Tab") isClicked = false;
    if (!run || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (document.querySelector("dialog[open]") || focused?.matches("[type=text]")) return;
    if (focused instanceof HTMLElement && uses(focused, key)) {
      if (!isClicked || focused.matches("[type=range]")) return;
      focused.blur(); // some browsers press a button when the key comes up, whatever is done here
    }
    event.preventDefault();
    run(key);
  });
}

/** With a Korean layout switched on, a key still counts as the Latin letter printed on it. @param {KeyboardEvent} event */
function keyOf({ key, code, shiftKey }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (code.startsWith("Key") && !/^[ -~]$/.test(key)) return code.slice(3);
  return shiftKey && key in ARROW_KEYS ? `Shift+${key}` : key;
}

/** @param {HTMLElement} control @param {string} key */
function uses(control, key) {
  return Object.entries(CONTROL_KEYS).some(([selector, keys]) => control.matches(selector) && keys.includes(key));
}
