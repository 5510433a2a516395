// What the page says when online play is wanted and there is no server to hold it.

import { api } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";

/** If not, it has said why, and how to get there. */
export async function mayGoOnline() {
  if ((await api("GET", "/api/server")).online) return true;
  openDialog(
    { title: t("pocket-needs-server") },
    h("p", null, t("pocket-needs-server.why")),
    h("p", null, t("pocket-needs-server.how")),
    h("p", { class: "soft" }, t("pocket-needs-server.move")),
    h(
      "form",
      { method: "dialog", class: "dialog-actions" },
      h("button", { class: "button primary" }, t("pocket-understood")),
    ),
  );
  return false;
}
