// Moving through the game: the slider, its buttons and keys, and what has just happened.

import { icon } from "../art/icons.js";
import { sentence } from "../game/panels/log.js";
import { playerName } from "../game/parts/bits.js";
import { go } from "../lib/address.js";
import { gameApi, keepToken, openGame, tokenOf } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { iconButton, oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Review} from "./review.js" */
/** @import {Stage} from "./stage.js" */

/** @type {Record<string, (review: Review) => void>} */
const KEYS = {
  ArrowLeft: (review) => review.step(-1),
  ArrowRight: (review) => review.step(1),
  PageUp: (review) => review.stepTurn(-1),
  PageDown: (review) => review.stepTurn(1),
  Home: (review) => review.goTo(0),
  End: (review) => review.goTo(review.last),
};

/** @param {Review} review */
async function playOn({ id, state }) {
  if (!tokenOf(id)) await openGame(id);
  const branch = await gameApi(id, "POST", "/branches", { step: state.moment });
  keepToken(branch.id, branch.token);
  go(`/game/${branch.id}`);
}

/**
 * @param {Review} review
 * @param {Stage} stage
 */
export function installTransport(review, stage) {
  const slider = h("input", { type: "range", min: 0, max: review.last });
  slider.addEventListener("input", () => review.goTo(slider.valueAsNumber));
  const buttons = h("div", { class: "transport-buttons" });
  const branch = oneAtATime(() => playOn(review));
  find(".transport").append(slider, buttons);

  /** @type {(picture: string, key: string, name: string) => HTMLElement} */
  const button = (picture, key, name) =>
    iconButton(picture, t(`review-${name}`), () => KEYS[key](review), {
      "data-key": name,
      "aria-keyshortcuts": key,
    });

  function draw() {
    const { moment } = review.state;
    const { game } = stage.store.state;
    const { number, seat, events } = review.scene;
    const turn = number ? t("page-turn", { number }) : t("review-deal");
    slider.value = String(moment);
    slider.ariaLabel = t("review-moment");
    slider.ariaValueText = t("review-moment.value", { turn, moment, last: review.last });
    fill(
      buttons,
      button("skip", "PageUp", "turn-back"),
      button("back", "ArrowLeft", "step-back"),
      button("next", "ArrowRight", "step-on"),
      button("skip", "PageDown", "turn-on"),
      h(
        "button",
        {
          class: "button primary",
          "data-key": "branch",
          "data-note": t("review-branch.note"),
          disabled: Boolean(game.outcome),
          onclick: branch,
        },
        icon("play"),
        t("review-branch"),
      ),
    );
    const told = events.filter(({ text }) => text);
    fill(
      find(".happened"),
      h(
        "h2",
        null,
        turn,
        number > 0 && h("span", { class: "soft" }, ` · ${playerName(game, seat)}`),
      ),
      moment === 0
        ? h("p", { class: "soft" }, t("review-start"))
        : h("ol", { class: "sentences" }, told.map(sentence)),
    );
  }
  review.subscribe(draw, ["moment", "opening", "account"]);
  draw();

  document.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (key === "Escape") stage.explainer.hide();
    const taken = target instanceof Element && target.closest("dialog, [role=tablist]");
    if (!(key in KEYS) || taken || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    KEYS[key](review);
  });
}
