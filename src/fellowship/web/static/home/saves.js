// The dialog of saved games.

import { icon } from "../art/icons.js";
import { go } from "../lib/address.js";
import { downloadGame, forgetToken, gameApi, importGame, openGame, tokenOf } from "../lib/api.js";
import { confirmFirst, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { askText, attempt, iconButton, NAME_LENGTH, oneAtATime } from "../lib/forms.js";
import { language, name, t } from "../lib/words.js";
import { exportAll, importAll, isCollection } from "./collection.js";
import { isOwner, keyNotice, storedGames, titleOf } from "./games.js";
import { mayGoOnline } from "./needs-server.js";

/** @typedef {import("./games.js").Summary} Summary */
/** @import {Damaged} from "payloads" */

/** @type {import("payloads").Longest["title"]} */
const TITLE_LENGTH = 100;

/**
 * What can be done with a saved game besides opening it. `refresh` lists the games again.
 * @type {{icon: string, label: string, when?: (game: Summary) => boolean,
 *   run: (game: Summary, refresh: () => Promise<void>) => unknown}[]}
 */
const ACTIONS = [
  {
    icon: "chart",
    label: "review-title",
    when: (game) => !game.day || Boolean(game.outcome),
    run: ({ id }) => go(`/review/${id}`),
  },
  {
    icon: "link",
    label: "home-go-online",
    when: (game) => !game.online && !game.outcome && !game.day,
    run: goOnline,
  },
  { icon: "edit", label: "home-rename", when: (game) => !game.guest, run: rename },
  { icon: "download", label: "home-export", run: (game) => downloadGame(game.id) },
  { icon: "trash", label: "home-delete", when: (game) => !game.guest, run: remove },
];

/** @param {() => void} onClose */
export async function openSaves(onClose) {
  const list = h("ul", { class: "sheet-body saves" });
  async function refresh() {
    const [owner, games] = await Promise.all([isOwner(), storedGames()]);
    const rows = games.map((game) =>
      "damaged" in game ? damagedRow(game, refresh) : row(game, refresh),
    );
    fill(
      list,
      rows.length ? rows : h("li", { class: "empty" }, t("home-no-saves")),
      !owner && keyNotice("li"),
    );
  }
  const news = h("p", { class: "soft saves-news", role: "status" }, t("home-import-what"));
  /** @param {() => Promise<string>} work which says what it did */
  async function tell(work) {
    dialog.querySelector(".error-text")?.remove();
    fill(news, t("home-working"));
    let said = t("home-import-what");
    await attempt(async () => {
      said = await work();
      await refresh();
    });
    fill(news, said);
  }
  /** @param {File} chosen */
  async function take(chosen) {
    if (await isCollection(chosen)) return importAll(chosen);
    await importGame(chosen);
    return t("home-import-what");
  }
  // With no `accept`, since phones grey out endings that they do not know.
  const file = h("input", { type: "file", hidden: true });
  file.addEventListener("change", async () => {
    const [chosen] = file.files ?? [];
    if (chosen) await tell(() => take(chosen));
    file.value = ""; // so that the same file can be chosen again
  });
  await refresh();
  const dialog = openDialog(
    { title: t("home-saves"), class: "wide sheet" },
    list,
    h(
      "div",
      { class: "sheet-foot" },
      news,
      h(
        "button",
        { class: "button", onclick: oneAtATime(() => tell(exportAll)) },
        icon("download"),
        t("home-export-all"),
      ),
      h(
        "button",
        { class: "button", onclick: () => file.click() },
        icon("upload"),
        t("home-import"),
      ),
      file,
    ),
  );
  dialog.addEventListener("close", onClose);
}

/**
 * @param {Summary} game
 * @param {() => Promise<void>} refresh
 */
function row(game, refresh) {
  const states = Object.values(game.objectives);
  const done = states.filter((state) => state === "done").length;
  const players =
    game.names.filter(Boolean).join(", ") || t("home-player-count", { count: game.players });
  const when = new Date(game.updated * 1000).toLocaleString(language(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const cast = game.characters.flat();
  const actions = ACTIONS.filter(({ when }) => when?.(game) ?? true).map((action) =>
    iconButton(action.icon, t(action.label), () => attempt(async () => action.run(game, refresh))),
  );
  return h(
    "li",
    { class: "save" },
    h(
      "div",
      { class: "save-about" },
      h(
        "h3",
        null,
        titleOf(game),
        game.outcome && h("span", { class: ["badge", game.outcome] }, t(`home-${game.outcome}`)),
        game.online && h("span", { class: "badge" }, t("home-online")),
        game.kind !== "dealt" && h("span", { class: "badge kind" }, t(`home-kind.${game.kind}`)),
      ),
      h("p", { class: "soft" }, players),
      h("p", { class: "soft" }, name(game.difficulty), " · ", when),
    ),
    h(
      "div",
      { class: "save-progress" },
      h(
        "span",
        { role: "img", "aria-label": cast.map(name).join(", ") },
        cast.map((who) => icon(who)),
      ),
      h(
        "p",
        { class: "soft" },
        t("home-progress", { turn: game.turn, hope: game.hope, done, all: states.length }),
      ),
    ),
    h(
      "div",
      { class: "save-actions" },
      actions,
      h(
        "a",
        { class: ["button", !game.outcome && "primary"], href: `/game/${game.id}` },
        t(game.outcome ? "home-open" : "home-resume"),
      ),
    ),
  );
}

/**
 * @param {Damaged} game
 * @param {() => Promise<void>} refresh
 */
function damagedRow(game, refresh) {
  return h(
    "li",
    { class: "save" },
    h(
      "div",
      { class: "save-about" },
      h("h3", null, titleOf(game)),
      h("p", { class: "soft" }, t("server-damaged-what")),
    ),
    h("div", { class: "save-progress" }),
    h(
      "div",
      { class: "save-actions" },
      iconButton("trash", t("home-delete"), () => attempt(() => remove(game, refresh))),
    ),
  );
}

/**
 * @param {Summary} game
 * @param {() => Promise<void>} refresh
 */
function rename(game, refresh) {
  const [title, label, yes] = [t("home-rename"), t("home-title"), t("home-save")];
  askText({ title, label, yes, value: titleOf(game), longest: TITLE_LENGTH }, (title) =>
    gameApi(game.id, "PATCH", "", { title }).then(refresh),
  );
}

/** @param {Summary} game */
async function goOnline({ id, names }) {
  if (!(await mayGoOnline())) return;
  const [title, label, yes] = [t("home-go-online"), t("home-your-name"), t("home-continue")];
  askText({ title, label, yes, value: names[0] ?? "", longest: NAME_LENGTH }, async (name) => {
    if (!tokenOf(id)) await openGame(id);
    await gameApi(id, "POST", "/share", { name });
    go(`/join/${id}`);
  });
}

/**
 * @param {Summary | Damaged} game
 * @param {() => Promise<void>} refresh
 */
async function remove(game, refresh) {
  const sure = await confirmFirst({
    title: t("home-delete-ask", { title: titleOf(game) }),
    text: t("online" in game && game.online ? "home-delete-online" : "home-delete-what"),
    yes: t("home-delete"),
    no: t("home-keep"),
    danger: true,
  });
  if (!sure) return;
  await gameApi(game.id, "DELETE", "");
  forgetToken(game.id);
  await refresh();
}
