// Pointing at a place on the map, for everyone to see.

import { icon } from "../art/icons.js";
import { toast } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/forms.js";
import { onLanguage, t } from "../lib/words.js";

const SHOWN_MS = 5000;

/** @param {import("../game/screen.js").Screen} screen */
export function installPointing(screen) {
  const { connection, board } = screen;
  const onclick = () => aim(button.ariaPressed !== "true");
  const button = h("button", { class: "icon-button", "aria-pressed": false, onclick }, icon("pin"));
  const label = () => {
    button.title = button.ariaLabel = t("online-point");
  };

  /** @param {boolean} aiming */
  function aim(aiming) {
    button.ariaPressed = String(aiming);
    screen.takePick(aiming ? point : null);
    if (aiming) toast(t("online-point-where"));
  }

  /** @param {{kind: string, id: string}} picked */
  function point({ kind, id }) {
    const location = kind === "character" ? connection.state?.position.characters[id] : id;
    if (kind === "region" || !location) return aim(true);
    aim(false);
    attempt(() => connection.send("POST", "/point", { location }));
  }

  let timer = 0;
  connection.on("point", ({ member, name, location }) => {
    if (member !== connection.state?.you.member) toast(t("online-points", { name, location }));
    screen.mark("pointing", { locations: { [location]: { kind: "focus" } } });
    board.reveal(location);
    board.pulse(location, "ping");
    clearTimeout(timer);
    timer = setTimeout(() => screen.mark("pointing", null), SHOWN_MS);
  });
  addEventListener(
    "keydown",
    ({ key }) => key === "Escape" && button.ariaPressed === "true" && aim(false),
  );
  onLanguage(label);
  label();
  screen.slots.mapTools.append(button);
}
