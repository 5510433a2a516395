// The title screen.

import { icon } from "../art/icons.js";
import { networkEntries } from "../hosting/network.js";
import { go, here } from "../lib/address.js";
import { createGame } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { attempt, oneAtATime } from "../lib/forms.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";
import { FIRST_GAME } from "./choice.js";
import { drawFrame } from "./frame.js";
import { gamesInHand, keyNotice, titleOf } from "./games.js";
import { openRecord } from "./record.js";
import { openSaves } from "./saves.js";
import { openSetup, wasOpen } from "./setup.js";
import { turnList } from "./turns.js";

const PATIENCE_MS = 200;

/**
 * The menu under the main buttons. An entry leads to a page, or opens a dialog.
 * @type {{icon: string, label: string, href?: string, open?: () => Promise<unknown>}[]}
 */
const ENTRIES = [
  { icon: "plus", label: "home-new-game", open: () => openSetup(new URLSearchParams()) },
  { icon: "card", label: "home-saves", open: () => openSaves(findLatest) },
  { icon: "dice", label: "companion-title", href: "/companion" },
  { icon: "chart", label: "home-record", open: openRecord },
  { icon: "hint", label: "learn-title", href: "/learn" },
  { icon: "book", label: "reference-title", href: "/reference" },
];

/** @type {import("./games.js").Summary | undefined} */
let latest;
let owner = true;
/** @type {typeof ENTRIES} */
let ownersEntries = [];
/** @type {import("payloads").Glance[]} */
let glances = [];

const quickStart = oneAtATime(async () => go(`/game/${await createGame(FIRST_GAME)}`));

function draw() {
  drawFrame({ homeLink: false });
  fill(
    find("main"),
    h(
      "div",
      { class: "title" },
      h("h1", null, "Fellowship"),
      h("div", { class: "title-rule" }, icon("ring")),
      h("p", null, t("home-tagline")),
    ),
    h(
      "nav",
      { class: "title-menu", "aria-label": t("home-menu") },
      turnList(glances),
      h(
        "div",
        { class: "title-starts" },
        latest &&
          h(
            "a",
            { class: "button large primary", href: `/game/${latest.id}`, "data-key": "continue" },
            t("home-continue"),
            h(
              "small",
              null,
              t("home-continue-which", { title: titleOf(latest), turn: latest.turn }),
            ),
          ),
        h(
          "button",
          {
            class: ["button large", !latest && "primary"],
            "data-testid": "quick-start",
            "data-key": "quick-start",
            onclick: quickStart,
          },
          t("home-quick-start"),
          h("small", null, t("home-quick-start-what")),
        ),
        !latest &&
          h(
            "a",
            { class: "button large", href: "/learn", "data-key": "learn" },
            t("learn-title"),
            h("small", null, t("learn-invitation")),
          ),
      ),
      h(
        "ul",
        { class: "title-entries" },
        ENTRIES.filter(({ href }) => latest || href !== "/learn").map(entry),
        ownersEntries.map(entry),
      ),
      !owner && keyNotice("p"),
    ),
  );
}

/** @param {(typeof ENTRIES)[number]} entry */
function entry({ icon: picture, label, href, open }) {
  const props = {
    class: "button quiet",
    "data-key": label,
    href,
    onclick: open && oneAtATime(open),
  };
  return h("li", null, h(href ? "a" : "button", props, icon(picture), t(label)));
}

async function findLatest() {
  await attempt(async () => {
    ({ owner, latest, glances } = await gamesInHand());
    ownersEntries = await networkEntries(findLatest);
  });
  draw();
}

await setLanguage();
// The static site's Python may be seconds from its first answer.
const unanswered = setTimeout(draw, PATIENCE_MS);
findLatest().then(() => clearTimeout(unanswered));
onLanguage(draw);
addEventListener("pageshow", ({ persisted }) => persisted && findLatest());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && glances.length) findLatest(); // friends may have moved meanwhile
});
const shared = new URLSearchParams(here().search);
if (shared.has("players")) attempt(() => openSetup(shared));
else if (wasOpen()) attempt(() => openSetup(new URLSearchParams()));
