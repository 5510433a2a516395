// The question before a move that cannot be taken back.

import { confirmFirst } from "../../lib/dialog.js";
import { t } from "../../lib/words.js";

/**
 * @param {"loss" | "end" | "last"} about
 * @param {string} move Its label.
 */
export const secondThought = (about, move) =>
  confirmFirst({
    title: t(`page-confirm-${about}`, { move }),
    text: t(`page-confirm-${about}.text`),
    yes: t(`page-confirm-${about}.yes`),
    no: t("page-confirm-no"),
    danger: about === "loss",
  });
