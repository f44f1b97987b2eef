// Every keyboard command, in one table that also gives the help sheet, and the buttons on the tree.
import { foldAll, nextMarked, playMove, showWinner, switchRule, toggle, unfoldAll } from "./actions.js";
import { replay } from "./boards.js";
import { config } from "./config.js";
import { ARROW_KEYS, byId, fill, make, onClicks } from "./dom.js";
import { openEditor } from "./editor.js";
import { player, switchWinningOnly } from "./player.js";
import { fit, pan, saveView, selectToward, unsteer, zoomBy } from "./stage.js";
import { say } from "./words.js";

const ZOOM_STEP = 1.5;
const ARROWS = Object.keys(ARROW_KEYS);
/** The keys that a focused control uses itself. */
const CONTROL_KEYS = { button: ["Enter", " "], checkbox: [" "], range: [...ARROWS, "Home"] };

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

/** @type {{help: string, keys: string[], shown?: string[], run: (key: string) => unknown}[]} */
const commands = [
  { help: "keys.neighbour", keys: ARROWS, shown: ["←", "↑", "↓", "→"], run: (key) => selectToward(ARROW_KEYS[key]) },
  { help: "keys.move", keys: ["U", "D", "L", "R"], run: playMove },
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
  { help: "player.cut-label", keys: ["C"], run: player.cut },
  { help: "player.restart", keys: ["Home"], run: player.restart },
  { help: "player.winning-only", keys: ["P"], run: switchWinningOnly },
  { help: "boards.replay", keys: ["V"], run: replay },
  { help: "keys.rules", keys: ["1", "2", "3", "4", "5"], run: (key) => switchRule(config.rules[Number(key) - 1]) },
  { help: "mark.next", keys: ["M"], run: nextMarked },
  ...(config.bundle ? [] : [{ help: "editor.open", keys: ["E"], run: openEditor }]),
  { help: "help.open", keys: ["?"], run: showHelp },
];

export function mountCommands() {
  onClicks(buttons);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  }
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const command = commands.find(({ keys }) => keys.includes(key));
    if (!command || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || focusUses(key)) return;
    event.preventDefault();
    command.run(key);
  });
}

/** With a Korean layout switched on, a key still counts as the Latin letter printed on it. @param {KeyboardEvent} event */
function keyOf({ key, code, shiftKey }) {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (code.startsWith("Key") && !/^[ -~]$/.test(key)) return code.slice(3);
  return shiftKey && key in ARROW_KEYS ? `Shift+${key}` : key;
}

/** @param {string} key */
function focusUses(key) {
  const focused = document.activeElement;
  if (document.querySelector("dialog[open]") || focused?.matches("select, [type=text]")) return true;
  return Object.entries(CONTROL_KEYS).some(
    ([kind, keys]) => focused?.matches(`${kind}, [type=${kind}]`) && keys.includes(key),
  );
}

function showHelp() {
  const rows = commands.map(({ help, keys, shown = keys }) =>
    make("div", {}, make("dt", {}, ...shown.map((key) => make("kbd", {}, key))), make("dd", {}, say(help))),
  );
  const rules = config.rules.map((rule) =>
    make("div", {}, make("dt", { style: `color: var(--tt-${rule})` }, rule), make("dd", {}, say(`rule.${rule}.when`))),
  );
  fill("keys", ...rows);
  fill("rule-list", ...rules);
  byId("help-sheet", HTMLDialogElement).showModal();
}
