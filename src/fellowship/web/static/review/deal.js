// A link from which a friend gets the deal of a game that was played.

import { asLink } from "../home/choice.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { linkField } from "../lib/forms.js";
import { t } from "../lib/words.js";

/** @import {Setup} from "payloads" */

/**
 * A seed that the players did not choose is told only once the game is over.
 * @param {Setup} setup
 */
export const hasDeal = ({ seed, from_position, manual_chance }) =>
  seed !== null && !from_position && !manual_chance;

/** @param {Setup} setup */
export function shareDeal(setup) {
  const seed = String(setup.seed);
  openDialog(
    { title: t("home-share") },
    h("p", null, t("home-share-what", { seed })),
    linkField(t("home-share"), asLink(setup)),
  );
}
