// What the shell itself has to say, over the page.

import { fill, find, h } from "../../web/static/lib/dom.js";
import { has, onLanguage, t } from "../../web/static/lib/words.js";

/** @typedef {{key: string, args?: Record<string, string | number>}} Saying */

/** @type {(Saying & {share: number}) | null} */
let progress = null;
/** @type {Map<string, Saying & {button: string, act?: () => void}>} */
const notices = new Map();

/** @param {typeof progress} next null when all is done */
export function showProgress(next) {
  progress = next;
  drawProgress();
}

/**
 * @param {Saying & {button: string, act?: () => void}} notice which stays until its button is used
 */
export function notify(notice) {
  notices.set(notice.key, notice);
  drawNotices();
}

/** @param {string} key */
export function withdraw(key) {
  if (notices.delete(key)) drawNotices();
}

function drawProgress() {
  const element = find(".progress");
  element.hidden = !(progress && has(progress.key));
  if (!progress || element.hidden) return;
  const bar = h("progress", { value: progress.share, max: 1 });
  fill(element, h("label", null, t(progress.key, progress.args), bar));
}

function drawNotices() {
  const worded = [...notices.values()].filter(({ key }) => has(key));
  fill(
    find(".notices"),
    worded.map(({ key, args, button, act }) => {
      const onclick = () => {
        withdraw(key);
        find("iframe").focus();
        act?.();
      };
      return h(
        "div",
        { class: "panel", role: "alert" },
        h("p", null, t(key, args)),
        h("button", { class: "button", onclick }, t(button)),
      );
    }),
  );
}

onLanguage(drawProgress);
onLanguage(drawNotices);
