// The question before a move that costs dearly, or cannot be taken back.

import { icon } from "../../art/icons.js";
import { confirmFirst } from "../../lib/dialog.js";
import { find, h } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { stakesOf } from "../parts/odds.js";

/** @import {Loss} from "payloads" */

/**
 * @param {"loss" | "cost" | "end" | "last"} about
 * @param {string} move Its label.
 * @param {Loss[]} [losses]
 * @param {HTMLElement | false | null} [check]
 */
export function secondThought(about, move, losses, check) {
  const answer = confirmFirst({
    title: t(`page-confirm-${about}`, { move }),
    text: t(`page-confirm-${about}.text`),
    yes: t(`page-confirm-${about}.yes`),
    no: t("page-confirm-no"),
    danger: about === "loss",
  });
  find("dialog.confirm[open]:last-of-type form").before(stakesOf({ losses }) || "", check || "");
  return answer;
}

/**
 * In a dialog: leave it, to have the turn checked before these moves end it.
 * @param {import("../screen.js").Screen} screen
 * @param {string[]} moves
 */
export function checkButton({ checkFirst, store }, moves) {
  if (!checkFirst || store.state.game.retry) return null;
  const props = { type: "button", class: "button", "data-key": "check-first" };
  const button = h("button", props, icon("hint"), t("partner-check.first"));
  button.addEventListener("click", () => {
    button.closest("dialog")?.close();
    checkFirst(moves);
  });
  return button;
}
