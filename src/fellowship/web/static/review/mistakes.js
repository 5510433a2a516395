// The game's mistakes, each with the offer to find the better turn. The list gives no answer away.

import { icon } from "../art/icons.js";
import { signed } from "../game/parts/bits.js";
import { go } from "../lib/address.js";
import { gameApi, keepToken } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { oneAtATime } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Review} from "./review.js" */

/** @type {(review: Review, moment: number) => HTMLElement} */
export function retryButton({ id, state: { harder } }, moment) {
  const onclick = oneAtATime(async () => {
    const retry = await gameApi(id, "POST", "/review/retries", { moment, harder });
    keepToken(retry.id, retry.token);
    go(`/game/${retry.id}`);
  });
  const props = { class: "button retry-button", "data-key": `retry ${moment}`, onclick };
  return h("button", props, icon("play"), t("partner-retry"));
}

/** @param {Review} review */
export function mistakes(review) {
  const { done, swings } = review.state.verdict;
  const items = swings.flatMap(({ number, mistakes }) =>
    mistakes.map(({ moment, points }) =>
      h(
        "li",
        null,
        h(
          "button",
          { "data-key": `mistake ${moment}`, onclick: () => review.goTo(moment) },
          h("strong", null, t("page-turn", { number })),
          h("small", null, signed(points), " ", t("review-points", { count: Math.abs(points) })),
        ),
        retryButton(review, moment),
      ),
    ),
  );
  const note = done
    ? items.length
      ? "review-mistakes"
      : "review-mistakes.none"
    : "review-mistakes.wait";
  return [h("ol", { class: "mistakes" }, items), h("p", { class: "soft points-key" }, t(note))];
}
