// The reference over the game, which goes on waiting beneath it.

import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { loadBook } from "./book.js";
import { Reader } from "./reader.js";

const styled = new Promise((onload) => {
  const href = "/static/reference/reference.css";
  document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
});

/**
 * @param {string} subject
 * @param {import("../game/types.js").Box} box
 */
export async function openReference(subject, box) {
  const [book] = await Promise.all([loadBook(), styled]);
  if (document.querySelector(".reference-dialog")) return;
  const reader = new Reader(book, box);
  openDialog(
    { title: t("reference-title"), close: t("page-close"), class: "reference-dialog" },
    reader.element,
  );
  reader.open(subject);
  reader.focus();
}
