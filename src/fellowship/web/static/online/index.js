// What the game screen gains when the game is played online.

import { goInstead } from "../lib/address.js";
import { toast } from "../lib/dialog.js";
import { onLanguage, t } from "../lib/words.js";
import { touchBanner } from "./banner.js";
import { chatPanel, unread } from "./chat.js";
import { installNotice } from "./notice.js";
import { peopleButton } from "./people.js";
import { installPointing } from "./pointing.js";

/** @typedef {import("../game/screen.js").Screen} Screen */

const PREVIEW_LENGTH = 120;

/** @param {Screen} screen */
export function install(screen) {
  const { connection } = screen;
  if (connection.state?.table.started === false) return goInstead(`/join/${connection.state.id}`);
  screen.slots.overMap.append(touchBanner(connection));
  screen.slots.toolbar.append(peopleButton(connection));
  installChat(screen);
  installPointing(screen);
  installNotice(connection);
}

/** @param {Screen} screen */
function installChat(screen) {
  const { connection } = screen;
  const panel = chatPanel(connection, () => mark());
  const { button } = screen.addTab({
    id: "chat",
    icon: "chat",
    label: () => t("online-chat"),
    panel,
  });
  function mark() {
    const any = button.toggleAttribute("data-unread", unread(connection).length > 0);
    button.ariaDescription = any ? t("online-chat-unread") : null;
  }
  mark();
  onLanguage(mark);
  connection.on("chat", ({ lines, backlog }) => {
    mark();
    if (backlog || panel.offsetHeight > 0) return;
    for (const { name, text } of lines) {
      toast(
        `${name}: ${text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text}`,
      );
    }
  });
}
