// The title screen.

import { icon } from "../art/icons.js";
import { loadDay, today } from "../daily/day.js";
import { openDay } from "../daily/dialog.js";
import { networkEntries } from "../hosting/network.js";
import { here } from "../lib/address.js";
import { ApiError } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { attempt, oneAtATime } from "../lib/forms.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";
import { drawFrame } from "./frame.js";
import { gamesInHand, keyNotice } from "./games.js";
import { openRecord } from "./record.js";
import { openSaves } from "./saves.js";
import { openSetup, wasOpen } from "./setup.js";
import { startButton, starts } from "./starts.js";
import { turnList } from "./turns.js";

const PATIENCE_MS = 200;

/**
 * The menu under the main buttons. An entry leads to a page, or opens a dialog.
 * @type {{icon: string, label: string, href?: string, open?: () => Promise<unknown>}[]}
 */
const ENTRIES = [
  { icon: "plus", label: "home-new-game", open: () => openSetup(new URLSearchParams()) },
  { icon: "calendar", label: "daily-title", open: () => openDay() },
  { icon: "puzzle", label: "puzzle-title", href: "/puzzles" },
  { icon: "card", label: "home-saves", open: () => openSaves(findLatest) },
  { icon: "dice", label: "companion-title", href: "/companion" },
  { icon: "chart", label: "home-record", open: openRecord },
  { icon: "hint", label: "learn-title", href: "/learn" },
  { icon: "ring", label: "guide-title", href: "/how-to-win" },
  { icon: "book", label: "reference-title", href: "/reference" },
];

/** @type {import("./games.js").Summary[]} */
let recent = [];
let owner = true;
/** @type {typeof ENTRIES} */
let ownersEntries = [];
/** @type {import("payloads").Glance[]} */
let glances = [];
/** @type {import("payloads").Day | undefined} */
let day;

function draw() {
  const large = starts(recent, day);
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
      h("div", { class: "title-starts" }, large.map(startButton)),
      h(
        "ul",
        { class: "title-entries" },
        ENTRIES.filter(({ label }) => large.every((start) => start.label !== label)).map(entry),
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

async function findDay() {
  day = await loadDay(today()).catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    return undefined; // a wrong clock is spoken of only if the deal is asked for
  });
  draw();
}

async function findLatest() {
  await attempt(async () => {
    ({ owner, recent, glances } = await gamesInHand());
    ownersEntries = await networkEntries(findLatest);
  });
  draw();
  findDay();
}

await setLanguage();
// The static site's Python may be seconds from its first answer.
const unanswered = setTimeout(draw, PATIENCE_MS);
findLatest().then(() => clearTimeout(unanswered));
onLanguage(draw);
addEventListener("pageshow", ({ persisted }) => persisted && findLatest());
document.addEventListener("visibilitychange", () => {
  // Friends may have moved meanwhile, or the date.
  if (!document.hidden && (glances.length || day?.day !== today())) findLatest();
});
const shared = new URLSearchParams(here().search);
if (shared.has("players")) attempt(() => openSetup(shared));
else if (wasOpen()) attempt(() => openSetup(new URLSearchParams()));
