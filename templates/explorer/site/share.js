// The link to what is on show, and the frame that embeds it in a post.
import { byId, fill, make, onClicks } from "../dom.js";
import { writeLink } from "../link.js";
import { isLeftOut } from "../served/files.js";
import { currentViewpoint } from "../stage.js";
import { state } from "../store.js";
import { say } from "../words.js";

export function mount() {
  onClicks({
    "open-share": () => share(writeLink(state, currentViewpoint()), isLeftOut(state.search.choice.file)),
    "copy-link": () => copy("link"),
    "copy-frame": () => copy("frame"),
  });
}

/** @param {string} fragment */
export function share(fragment, lacksFile = false) {
  const src = `${location.href.split("#")[0]}#${fragment}`;
  const frame = make("iframe", { src, title: "tiletree", width: "100%", height: "720", style: "border: 0" });
  byId("share-link", HTMLTextAreaElement).value = src;
  byId("share-frame", HTMLTextAreaElement).value = frame.outerHTML;
  fill("share-note", say(lacksFile ? "link.file-left-out" : "site.share.about"));
  for (const what of ["link", "frame"]) fill(`copy-${what}`, say("site.share.copy"));
  byId("share", HTMLDialogElement).showModal();
}

/** The newer clipboard interface needs HTTPS, and in a frame a permission. @param {string} what */
function copy(what) {
  byId(`share-${what}`, HTMLTextAreaElement).select();
  if (document.execCommand("copy")) fill(`copy-${what}`, say("site.share.copied"));
}
