// "How to win": what the computer's games show. Every figure comes from the server's measurements.

import { percent } from "../game/parts/bits.js";
import { drawFrame } from "../home/frame.js";
import { keepNote, keptNote } from "../lib/address.js";
import { api } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { onLanguage, setLanguage, t } from "../lib/words.js";
import { cardsSection } from "./cards.js";
import { lossesSection, openingsSection, paceSection } from "./course.js";
import { range, row, section, setupName, table } from "./figures.js";

function ratesSection() {
  const rows = setups.map((setup) => {
    const { win_rate: rate, wins, games } = setup;
    return row(setupName(setup), range(rate, [0, 1]), [
      h("b", null, percent(rate.value)),
      h("small", null, t("guide-rates.of", { wins, games })),
    ]);
  });
  return section(
    "rates",
    { commands: setups.map(({ command }) => command), keys: "wins, win_rate_interval" },
    h("p", { class: "soft" }, t("guide-rates.how")),
    table("plotted", [t("guide-which"), "0–100%", t("guide-rates.won")], rows),
  );
}

function chosenSections() {
  const usual = setups.find(({ players }) => players === 3) ?? setups[0];
  const chosen = setups[keptNote()] ?? usual;
  const options = setups.map((setup) =>
    h("option", { selected: setup === chosen }, setupName(setup)),
  );
  const list = h("select", { "data-key": "setup" }, options);
  list.onchange = () => {
    keepNote(list.selectedIndex);
    draw();
  };
  return h(
    "div",
    { class: "guide-chosen" },
    h("label", null, t("guide-choose"), list),
    [lossesSection, paceSection, openingsSection].map((sectionOf) => sectionOf(chosen)),
  );
}

function draw() {
  document.title = `${t("guide-title")} · Fellowship`;
  drawFrame({ homeLink: true });
  fill(
    find("main"),
    h("h1", null, t("guide-title")),
    h(
      "p",
      { class: "lead" },
      t("guide-lead", { games: setups.reduce((sum, { games }) => sum + games, 0) }),
    ),
    ratesSection(),
    chosenSections(),
    cardsSection(effects, "characters"),
    cardsSection(effects, "objectives"),
  );
}

const [{ setups, effects }] = await Promise.all([api("GET", "/api/how-to-win"), setLanguage()]);
draw();
onLanguage(draw);
