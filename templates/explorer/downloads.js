// The served page's menu of files.
import { byId, saveFile } from "./dom.js";
import { engine } from "./engine.js";
import { complain, state, subscribe, whileBusy } from "./store.js";

export function mountDownloads() {
  const menu = byId("downloads", HTMLDetailsElement);
  for (const button of menu.querySelectorAll("button")) {
    button.addEventListener("click", () => whileBusy(download(button.value)).catch((error) => complain(error.message)));
  }
  subscribe(({ search }) => {
    const { kind, winner } = search.summary;
    byId("download-path").hidden = winner === null;
    byId("other-line").hidden = kind !== "tiles" || findsFirstShortest(search.summary);
  });
  addEventListener("click", ({ target }) => {
    if (target !== menu.firstElementChild) menu.open = false;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") menu.open = false;
  });
}

/** Only an unpruned search in the usual order is sure to find the very line that the report shows. @param {Setup} summary */
function findsFirstShortest({ rules, order }) {
  return rules.length === 0 && order === "UDLR";
}

/** @param {string} name */
async function download(name) {
  const { choice, summary } = state.search;
  const path = name === "path.svg" && summary.kind === "tiles" ? summary.winner || undefined : undefined;
  const file = await engine.request("download", { ...choice, download: { name, lang: state.lang, path } });
  saveFile(file.name ?? name, file.body);
}
