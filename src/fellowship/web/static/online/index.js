// What the game screen gains when the game is played online.

import { toast } from "../lib/dialog.js";
import { t } from "../lib/words.js";
import { touchBanner } from "./banner.js";
import { chatPanel } from "./chat.js";
import { installNotice } from "./notice.js";
import { peopleButton } from "./people.js";
import { installPointing } from "./pointing.js";

/** @typedef {import("../game/screen.js").Screen} Screen */

const PREVIEW_LENGTH = 120;

/** @param {Screen} screen */
export function install(screen) {
  const { connection } = screen;
  if (connection.state?.table.started === false)
    return location.replace(`/join/${connection.state.id}`);
  screen.slots.overMap.append(touchBanner(connection));
  screen.slots.toolbar.append(peopleButton(connection));
  installChat(screen);
  installPointing(screen);
  installNotice(connection);
}

/** @param {Screen} screen */
function installChat(screen) {
  const panel = chatPanel(screen.connection);
  const { button } = screen.addTab({
    id: "chat",
    icon: "chat",
    label: () => t("online-chat"),
    panel,
  });
  new ResizeObserver(() => button.removeAttribute("data-unread")).observe(panel);
  screen.connection.on("chat", ({ lines, backlog }) => {
    if (backlog || panel.offsetHeight > 0) return;
    button.toggleAttribute("data-unread", true);
    for (const { name, text } of lines) {
      toast(
        `${name}: ${text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text}`,
      );
    }
  });
}
