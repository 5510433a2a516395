// Says so while the page is out of touch with the server.

import { icon } from "../art/icons.js";
import { fill, h } from "../lib/dom.js";
import { onLanguage, t } from "../lib/words.js";

/** @param {import("../lib/connection.js").Connection} connection */
export function touchBanner(connection) {
  const banner = h("div", { class: "touch-banner", role: "status" });
  const draw = () =>
    fill(
      banner,
      connection.status === "out_of_touch" &&
        h("p", null, icon("warning"), t("online-out-of-touch")),
    );
  connection.on("status", draw);
  onLanguage(draw);
  draw();
  return banner;
}
