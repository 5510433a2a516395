// The reference over the game, which goes on waiting beneath it.

import { openDialog } from "../lib/dialog.js";
import { t } from "../lib/words.js";
import { loadBook } from "./book.js";
import { Reader } from "./reader.js";

/**
 * @param {string} subject
 * @param {import("payloads").Box} box
 */
export async function openReference(subject, box) {
  const book = await loadBook();
  if (document.querySelector(".reference-dialog")) return;
  const reader = new Reader(book, box);
  openDialog({ title: t("reference-title"), class: "reference-dialog" }, reader.element);
  reader.open(subject);
  reader.focus();
}
