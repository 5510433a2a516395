// What the game screen offers once the game is over: its review, and its deal as a link.

import { icon } from "../art/icons.js";
import { addStyles, fill, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { hasDeal, shareDeal } from "./deal.js";

/** @param {import("../game/screen.js").Screen} screen */
export function install({ store, slots }) {
  addStyles("css/forms.css");
  const review = h("a", { class: "button", href: `/review/${store.state.game.id}` });
  const { setup } = store.state.game;
  const share = h("button", { class: "button", onclick: () => shareDeal(setup) });
  slots.endingActions.append(review, ...(hasDeal(setup) ? [share] : []));
  const draw = () => {
    fill(review, icon("chart"), t("review-title"));
    fill(share, icon("link"), t("home-share"));
  };
  store.subscribe(draw, ["box"]);
  draw();
}
