// Opens the game that the address names, and puts the screen together.

import "../board/board.js";
import { api, gameIdOfPage } from "../lib/api.js";
import { Connection } from "../lib/connection.js";
import { toast } from "../lib/dialog.js";
import { find, h } from "../lib/dom.js";
import { language, onLanguage, setLanguage, t } from "../lib/words.js";
import { whereLeftOff } from "./absence.js";
import { NOTHING_IN_HAND } from "./choices.js";
import { listenForKeys } from "./keys.js";
import { Forecast } from "./panels/forecast.js";
import "./panels/hand.js";
import { Log } from "./panels/log.js";
import { Objectives } from "./panels/objectives.js";
import { Panel } from "./panels/panel.js";
import { Players } from "./panels/players.js";
import "./panels/recap.js";
import "./panels/tabs.js";
import "./panels/toolbar.js";
import "./panels/tracks.js";
import { boxFor } from "./parts/cards.js";
import { showDeadEnd } from "./parts/dead-end.js";
import { PLUGINS } from "./plugins.js";
import "./prompt/prompt.js";
import { keepSeen, seenBefore } from "./recap.js";
import { Screen } from "./screen.js";
import { Store } from "./store.js";

/** @import {Game, State} from "./types.js" */

const SENTENCES_KEPT = 40;

const loadBox = () => api("GET", `/api/box/${language()}`);

/** @param {Connection} connection */
function watchStatus(connection) {
  connection.on("status", (status) => {
    if (status === "denied") showDeadEnd(t("page-denied"), t("server-how-to-get-the-key"));
    else if (status === "gone") showDeadEnd(t("page-gone"));
    else if (status === "damaged") showDeadEnd(t("server-damaged-title"), t("server-damaged-what"));
    // At an online table the panel of who is present says this.
    else if (status === "out_of_touch" && !connection.state?.table.online)
      toast(t("page-out-of-touch"), "error");
  });
}

/** @param {Screen} screen */
function addPanels(screen) {
  const tabs = [
    { id: "objectives", icon: "objective", panel: new Objectives() },
    { id: "forecast", icon: "palantir", panel: new Forecast() },
    { id: "players", icon: "person", panel: new Players() },
    { id: "log", icon: "book", panel: new Log() },
  ];
  for (const tab of tabs) screen.addTab({ ...tab, label: () => t(`page-tab-${tab.id}`) });
  for (const element of document.querySelectorAll(".table :not(game-board *)")) {
    if (element instanceof Panel) element.attach(screen);
  }
}

/** @param {Screen} screen */
function speak(screen) {
  const heard = find("#heard-events");
  screen.onEvent(({ text }) => {
    if (text) heard.append(h("p", null, text));
    if (heard.childElementCount > SENTENCES_KEPT) heard.firstElementChild?.remove();
  });
}

/** @type {Map<(typeof PLUGINS)[number], ReturnType<(typeof PLUGINS)[number]["load"]>>} */
const loaded = new Map();

/**
 * Before anything is shown, since a plug-in may put a prompt of its own in the usual one's place.
 * @param {Game} game
 */
function loadPlugins(game) {
  for (const plugin of PLUGINS) if (plugin.when(game)) loaded.set(plugin, plugin.load());
  return Promise.allSettled(loaded.values());
}

/** @param {Screen} screen */
function installPlugins(screen) {
  const waiting = new Set(PLUGINS);
  /** @param {State} state */
  const install = ({ game }) => {
    for (const plugin of [...waiting].filter(({ when }) => when(game))) {
      waiting.delete(plugin);
      (loaded.get(plugin) ?? plugin.load()).then((module) => module.install(screen));
    }
  };
  screen.store.subscribe(install, ["game"]);
  install(screen.store.state);
}

const connection = new Connection(gameIdOfPage(), language());
const answered = new Promise((resolve) => connection.on("state", resolve));
const [box] = await Promise.all([loadBox(), setLanguage()]);
watchStatus(connection);
connection.open();
await answered;
await loadPlugins(/** @type {Game} */ (/** @type {unknown} */ (connection.state)));

const shown = await whereLeftOff(connection);
const { game } = shown;
/** @type {Store<State>} */
const store = new Store(
  /** @type {State} */ ({
    box: boxFor(box, game.position),
    ...NOTHING_IN_HAND,
    ...shown,
    seen: seenBefore(game),
  }),
);
keepSeen(store);
find(".table").hidden = false;
const screen = new Screen(connection, store);
addPanels(screen);
speak(screen);
listenForKeys(screen);
installPlugins(screen);
onLanguage(async (chosen) => {
  connection.setLanguage(chosen);
  store.set({ box: boxFor(await loadBox(), game.position) });
});
screen.start();
