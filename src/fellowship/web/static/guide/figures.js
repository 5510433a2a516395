// What the sections of "How to win" are made of.

import { h } from "../lib/dom.js";
import { copyButton } from "../lib/forms.js";
import { name, t } from "../lib/words.js";

/** @import {Child} from "../lib/dom.js" */
/** @import {Interval, MeasuredSetup} from "payloads" */

/** @param {MeasuredSetup} setup */
export function setupName({ players, difficulty, scenario }) {
  return t("guide-setup", { count: players, level: name(scenario ?? difficulty) });
}

/**
 * A dot on a scale, with its interval as a line.
 * @param {Interval} interval
 * @param {[number, number]} scale its ends
 * @param {string | false} [tone]
 */
export function range({ value, low, high }, [least, most], tone) {
  /** @param {number} figure */
  const along = (figure) => `${(100 * (figure - least)) / (most - least)}%`;
  const style = { "--value": along(value), "--low": along(low), "--high": along(high) };
  return h("span", { class: ["guide-range", least < 0 && "signed", tone], style });
}

/** @type {(label: Child, ...cells: Child[]) => HTMLElement} */
export const row = (label, ...cells) =>
  h(
    "tr",
    null,
    h("th", { scope: "row" }, label),
    cells.map((cell) => h("td", null, cell)),
  );

/** @type {(kind: string, headings: string[], rows: HTMLElement[]) => HTMLElement} */
export const table = (kind, headings, rows) =>
  h(
    "table",
    { class: ["guide-table", kind] },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", null, rows),
  );

/** @param {string} command */
function copyable(command) {
  const props = { readonly: true, rows: 2, spellcheck: "false", "aria-label": t("guide-command") };
  const field = h("textarea", props, command);
  return h("div", { class: "guide-command" }, field, copyButton(field));
}

/**
 * @param {string} id of its words
 * @param {{commands: string[], keys: string}} source which keys of the commands' JSON it shows
 * @param {...Child} content
 */
export function section(id, { commands, keys }, ...content) {
  return h(
    "section",
    { class: "guide-section", "data-testid": `guide-${id}` },
    h("h2", null, t(`guide-${id}`)),
    ...content,
    h(
      "details",
      null,
      h("summary", null, t("guide-command")),
      [...new Set(commands)].map(copyable),
      h("p", { class: "soft" }, t("guide-keys", { keys })),
    ),
  );
}
