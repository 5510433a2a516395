// The question before a move that costs dearly, or cannot be taken back.

import { confirmFirst } from "../../lib/dialog.js";
import { find } from "../../lib/dom.js";
import { t } from "../../lib/words.js";
import { stakesOf } from "../parts/odds.js";

/** @import {Loss} from "payloads" */

/**
 * @param {"loss" | "cost" | "end" | "last"} about
 * @param {string} move Its label.
 * @param {Loss[]} [losses]
 */
export function secondThought(about, move, losses) {
  const answer = confirmFirst({
    title: t(`page-confirm-${about}`, { move }),
    text: t(`page-confirm-${about}.text`),
    yes: t(`page-confirm-${about}.yes`),
    no: t("page-confirm-no"),
    danger: about === "loss",
  });
  find("dialog.confirm[open]:last-of-type form").before(stakesOf({ losses }) || "");
  return answer;
}
