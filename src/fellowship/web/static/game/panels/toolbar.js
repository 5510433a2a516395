// The buttons above the map and on it.

import { icon } from "../../art/icons.js";
import { h } from "../../lib/dom.js";
import { iconButton } from "../../lib/forms.js";
import { t } from "../../lib/words.js";
import { openHelp } from "../dialogs/help.js";
import { openSettings } from "../dialogs/settings.js";
import { Panel } from "./panel.js";

/** @import {Screen} from "../screen.js" */
/** @import {State} from "../types.js" */

class Toolbar extends Panel {
  /** @type {(keyof State)[]} */
  watches = [];

  /** @type {(state: State, screen: Screen) => HTMLElement[]} */
  render(_, screen) {
    return [
      iconButton("help", t("page-help"), () => openHelp(screen.store.state)),
      iconButton("settings", t("page-settings"), () => openSettings(screen)),
      h(
        "a",
        { class: "icon-button", href: "/", "aria-label": t("page-home"), title: t("page-home") },
        icon("home"),
      ),
    ];
  }
}

class Zoom extends Panel {
  /** @type {(keyof State)[]} */
  watches = [];

  /** @type {(state: State, screen: Screen) => HTMLElement[]} */
  render(_, { board }) {
    return [
      iconButton("plus", t("page-zoom-in"), () => board.zoomIn()),
      iconButton("minus", t("page-zoom-out"), () => board.zoomOut()),
      iconButton("fit", t("page-zoom-fit"), () => board.fit()),
    ];
  }
}

customElements.define("game-toolbar", Toolbar);
customElements.define("game-zoom", Zoom);
