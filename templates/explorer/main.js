// The explorer. store.js holds its state; each module mounted here is a view of that state, with its controls.
import { mountCommands } from "./commands.js";
import { config } from "./dom.js";
import { mountHeader } from "./header.js";
import { followHistory } from "./history.js";
import { mountOverview } from "./overview.js";
import { mountPanel } from "./panel.js";
import { mountPlayer } from "./player.js";
import { mountProgram } from "./program.js";
import { mountStage } from "./stage.js";
import { mountStageControls } from "./stage-controls.js";
import { mountStatePanel } from "./states/panel.js";
import { mountSourceCode } from "./states/source-code.js";
import { complain, state, whileBusy } from "./store.js";
import { mountBoards } from "./tiles/boards.js";
import { mountPseudocode } from "./tiles/pseudocode.js";
import { mountToolbar } from "./toolbar.js";

// Views redraw in this order: the header sets the language and theme for the rest, and the boards light the pseudocode.
mountHeader();
mountToolbar();
mountPanel();
mountProgram();
mountPseudocode();
mountBoards();
mountStatePanel();
mountSourceCode();
mountPlayer();
mountStage();
mountStageControls();
mountOverview();
mountCommands();
const parts = await Promise.all(config.parts.map((name) => import(name)));
await whileBusy(Promise.all(parts.map(({ mount }) => mount()))).then(followHistory, ({ message }) => complain(message));
if (state) document.body.classList.remove("loading");
