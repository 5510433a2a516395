// The computer moves only once the screens have told what happened last. This one says when.

import { ApiError, gameApi } from "../lib/api.js";
import { find } from "../lib/dom.js";

/** @param {import("../game/screen.js").Screen} screen */
export function reportShown({ connection }) {
  const table = find(".table");
  let reported = -1;
  async function report() {
    const { state } = connection;
    // A hidden tab tells slowly or not at all, and nobody is watching it.
    const told = table.ariaBusy === "false" || document.hidden;
    if (!state?.table.computer || !told || state.version === reported) return;
    reported = state.version;
    try {
      await gameApi(state.id, "POST", "/shown", { version: reported });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error; // the computer then goes on by the clock
    }
  }
  new MutationObserver(report).observe(table, { attributeFilter: ["aria-busy"] });
  connection.on("state", report);
  document.addEventListener("visibilitychange", report);
  report();
}
