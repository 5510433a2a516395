// The game screen's ways into the reference: the toolbar, the prompt, and every explanation.

import { icon } from "../art/icons.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Screen} from "../game/screen.js" */

/** @param {Screen} screen */
export function install(screen) {
  /** @param {string} subject */
  const open = (subject) =>
    attempt(async () => {
      screen.explainer.hide();
      const { openReference } = await import("./dialog.js");
      await openReference(subject, screen.store.state.box);
    });

  screen.explainer.link = (_, id) =>
    h(
      "button",
      { class: "button quiet", "data-reference": id, onclick: () => open(id) },
      icon("book"),
      t("reference-more"),
    );

  /** Whatever is being decided: the action in hand, the roll, or else the prompt's question. */
  function decision() {
    const { action, game } = screen.store.state;
    return action?.verb ?? game.position.roll?.kind ?? game.view.prompt?.kind ?? "winning";
  }
  const button = h(
    "button",
    { class: "icon-button", onclick: () => open(decision()) },
    icon("book"),
  );
  const label = () => {
    button.title = button.ariaLabel = t("reference-title");
  };
  label();
  screen.store.subscribe(label, ["box"]);
  screen.slots.toolbar.append(button);
}
