// What each character and objective does to the win rate.

import { icon } from "../art/icons.js";
import { signed } from "../game/parts/bits.js";
import { h } from "../lib/dom.js";
import { name, t } from "../lib/words.js";
import { range, row, section, table } from "./figures.js";

/** @import {CardEffect, CardEffects, Interval} from "payloads" */

/** @param {number} change */
const points = (change) => signed(Math.round(change * 100));

/** @param {Interval | null} change */
const toneOf = (change) => change && ((change.low > 0 && "helps") || (change.high < 0 && "hurts"));

/** @type {(card: CardEffect, kind: string, reach: number) => HTMLElement} */
function cardRow({ id, needs, change }, kind, reach) {
  const label = [
    kind === "characters" && icon(id),
    h("a", { href: `/reference/${id}` }, name(id)),
    needs && h("small", null, t("guide-needs", { who: needs })),
  ];
  if (!change) return row(label, null, h("small", null, t("guide-untold")));
  const between = t("guide-between", { low: points(change.low), high: points(change.high) });
  return row(label, range(change, [-reach, reach], toneOf(change) ?? false), [
    h("b", null, points(change.value)),
    h("small", null, between),
  ]);
}

/**
 * @param {CardEffects} effects
 * @param {"characters" | "objectives"} kind
 */
export function cardsSection(effects, kind) {
  const cards = effects[kind];
  const ends = [...effects.characters, ...effects.objectives].map(({ change }) =>
    change ? Math.max(-change.low, change.high) : 0,
  );
  const verdicts = ["helps", "hurts"].flatMap((tone) => {
    const names = cards.filter(({ change }) => toneOf(change) === tone).map(({ id }) => name(id));
    if (tone === "hurts") names.reverse();
    return names.length ? [t(`guide-${kind}.${tone}`, { names: names.join(" · ") })] : [];
  });
  return section(
    kind,
    { commands: [effects.command], keys: `effects.${kind}` },
    (verdicts.length ? verdicts : [t("guide-none-stand-out")]).map((each) => h("p", null, each)),
    h("p", { class: "soft" }, t(`guide-${kind}.how`, { games: effects.games })),
    table(
      "plotted",
      [t("guide-card"), t("guide-worse-better"), t("guide-points")],
      cards.map((card) => cardRow(card, kind, Math.max(...ends))),
    ),
  );
}
