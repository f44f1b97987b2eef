// The explorer. store.js holds its state; each module mounted here is a view of that state, with its controls.
import { mountBoards } from "./boards.js";
import { mountCommands } from "./commands.js";
import { config } from "./config.js";
import { mountEditor } from "./editor.js";
import { mountIcicle } from "./icicle.js";
import { followLink } from "./link.js";
import { mountPanel } from "./panel.js";
import { mountPlayer } from "./player.js";
import { mountProgram } from "./program.js";
import { mountStage } from "./stage.js";
import { mountToolbar } from "./toolbar.js";

// Views redraw in this order: the toolbar sets the language and theme for the rest, and the boards light the program's lines.
mountToolbar();
mountPanel();
mountProgram();
mountBoards();
mountPlayer();
mountStage();
mountIcicle();
mountCommands();
if (!config.bundle) mountEditor();
await followLink();
document.body.classList.remove("loading");
