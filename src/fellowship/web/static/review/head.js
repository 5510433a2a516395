// The review's title, its toolbar, and the note of what the estimate rests on.

import { icon } from "../art/icons.js";
import { titleOf } from "../home/games.js";
import { openDialog } from "../lib/dialog.js";
import { fill, find, h } from "../lib/dom.js";
import { attempt, iconButton } from "../lib/forms.js";
import { LANGUAGES, language, name, setLanguage, t } from "../lib/words.js";
import { hasDeal, shareDeal } from "./deal.js";

/** @import {Account} from "payloads" */

const BASIS = ["chance", "decisions", "luck", "limits", "keys"];

function openBasis() {
  openDialog(
    { title: t("review-basis"), class: "basis" },
    BASIS.map((part) => [
      h("h3", null, t(`review-basis-${part}`)),
      h("p", null, t(`review-basis-${part}.text`)),
    ]),
  );
}

/** @type {(picture: string, label: string, href: string) => HTMLElement} */
const link = (picture, label, href) =>
  h("a", { class: "icon-button", href, "aria-label": label, title: label }, icon(picture));

function languageButton() {
  const code = LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length];
  const title = new Intl.DisplayNames(code, { type: "language" }).of(code);
  const onclick = () => attempt(() => setLanguage(code));
  const props = { class: "icon-button", "data-key": "language", lang: code, title, onclick };
  return h("button", props, code.toUpperCase());
}

/** @param {Account} account */
export function drawHead({ summary, setup }) {
  const outcome = summary.outcome ? t(`home-${summary.outcome}`) : t("review-unfinished");
  document.title = `${t("review-title")} · ${titleOf(summary)}`;
  fill(
    find(".review-head"),
    h("h1", null, titleOf(summary)),
    h("p", { class: "soft" }, name(summary.difficulty), " · ", outcome),
    h("h2", { class: "eyebrow" }, t("review-chart")),
    h("button", { class: "basis-link", "data-key": "basis", onclick: openBasis }, t("review-how")),
  );
  fill(
    find('[data-slot="toolbar"]'),
    hasDeal(setup) && iconButton("link", t("home-share"), () => shareDeal(setup)),
    languageButton(),
    link("undo", t("review-back"), `/game/${summary.id}`),
    link("home", t("page-home"), "/"),
  );
}
