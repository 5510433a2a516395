// What the pages round the game share: the choice of language and the credit.

import { icon } from "../art/icons.js";
import { fill, find, h } from "../lib/dom.js";
import { attempt, chip } from "../lib/forms.js";
import { LANGUAGES, language, setLanguage, t } from "../lib/words.js";

/** @param {{homeLink: boolean}} options */
export function drawFrame({ homeLink }) {
  fill(
    find(".masthead"),
    homeLink && h("a", { class: "button", href: "/" }, icon("home"), t("home-back")),
    h(
      "div",
      { class: "chips", role: "radiogroup", "aria-label": t("home-language") },
      LANGUAGES.map((code) =>
        chip(
          { name: "language", value: code, checked: code === language() },
          () => attempt(() => setLanguage(code)),
          h("span", { lang: code }, new Intl.DisplayNames(code, { type: "language" }).of(code)),
        ),
      ),
    ),
  );
  fill(find(".credit"), t("home-credit"));
}
