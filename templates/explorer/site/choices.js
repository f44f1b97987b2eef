// The recorder's choices. Each is a text, as its flag takes it, with buttons for what the last recording found.
import { byId, fill, make } from "../dom.js";
import { number, say } from "../words.js";

/** The fields that hold several items, with commas between them. */
const LISTS = ["function", "show", "cut"];

/** @param {Partial<Findings>} found */
export function offerChoices(found) {
  const { functions, recorded, state, variables, cuts, exits } = found;
  /** @param {Condition[] | null} [conditions] @returns {string[][]} */
  const lines = (conditions) =>
    (conditions ?? []).map(({ line, text, count }) => [
      String(line),
      `${say("site.line", { Line: line })} ${text} ×${number(count)}`,
    ]);
  const names = (variables ?? []).map((name) => [name, name]);
  const offers = {
    function: (functions ?? []).map((name) => [name, name]),
    show: names,
    label: names,
    solution: lines(exits),
    cut: lines([...(cuts ?? []), ...(exits ?? [])]),
    score: variables ? [...names, ["returned", "returned"]] : [],
  };
  field("function").placeholder = recorded?.join(", ") ?? "";
  field("show").placeholder = state?.join(", ") ?? "";
  for (const [name, choices] of Object.entries(offers)) {
    const buttons = choices.map(([value, text]) => {
      return make("button", { type: "button", value, onclick: () => toggle(name, value) }, make("span", {}, text));
    });
    fill(`offers-${name}`, ...buttons);
  }
  byId("choices-hint").hidden = Boolean(functions);
  showChosen();
}

/** Presses the buttons whose values stand in their fields. */
export function showChosen() {
  for (const offers of document.querySelectorAll(".offers")) {
    const chosen = itemsOf(offers.id.replace("offers-", "")).map(headOf);
    for (const button of offers.querySelectorAll("button")) button.ariaPressed = String(chosen.includes(button.value));
  }
}

/** @param {string} name */
function field(name) {
  return byId(`program-${name}`, HTMLInputElement);
}

/** @param {string} name */
export function itemsOf(name) {
  const { value } = field(name);
  const items = LISTS.includes(name) ? value.split(name === "cut" ? /,(?=\s*\d+\s*(?:[=,]|$))/ : ",") : [value];
  return items.map((item) => item.trim()).filter(Boolean);
}

/** Returns what an item is about: the line of 7=too heavy. @param {string} item */
function headOf(item) {
  return /^\d+(?=\s*=[^=])/.exec(item)?.[0] ?? item;
}

/** @param {string} name @param {string} value */
function toggle(name, value) {
  const items = itemsOf(name);
  const others = items.filter((item) => headOf(item) !== value);
  const chosen = others.length < items.length ? others : [...(LISTS.includes(name) ? items : []), value];
  field(name).value = chosen.join(", ");
  field(name).dispatchEvent(new Event("input", { bubbles: true }));
}
