// Advice marks a try at a date's deal, so a slip of the finger must not bring it.

import { confirmFirst } from "../lib/dialog.js";
import { t } from "../lib/words.js";

/** @import {Game} from "../game/types.js" */

let accepted = false;

/** @param {Game} game */
export const wouldMark = ({ table }) => !accepted && table.daily?.hinted === false;

export async function acceptsTheMark() {
  accepted = await confirmFirst({
    title: t("daily-hint-ask"),
    text: t("daily-hint-ask.what"),
    yes: t("daily-hint-ask.yes"),
    no: t("daily-hint-ask.no"),
  });
  return accepted;
}
