// Every player's characters, cards and tokens, which are all open; the supply; the discards.

import { h } from "../../lib/dom.js";
import { name, t } from "../../lib/words.js";
import { openCard } from "../dialogs/card.js";
import { playerName, tally } from "../parts/bits.js";
import { cardTag, portrait } from "../parts/cards.js";
import { section } from "./forecast.js";
import { tokens } from "./hand.js";
import { Panel } from "./panel.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Screen} from "../screen.js" */
/** @import {State} from "../types.js" */

export class Players extends Panel {
  /** @type {(state: State, screen: Screen) => Child} */
  render({ game, box }, screen) {
    const { players, characters, turn, player_discard: discard } = game.position;
    /** @param {string[]} cards */
    const tags = (cards) =>
      h(
        "ul",
        { class: "card-tags" },
        cards.map((card) => cardTag(card, box)),
      );
    /** @param {string} who */
    const character = (who) =>
      h(
        "button",
        {
          "data-key": who,
          "data-term": `card:${who}`,
          "data-places": characters[who],
          onclick: () => openCard(who, screen),
        },
        portrait(who),
        h("b", null, name(who)),
        h("span", { class: "soft" }, who in characters ? name(characters[who]) : t("page-away")),
      );
    return [
      players.map((player, seat) =>
        h(
          "section",
          { class: ["player", seat === turn.player && "current"] },
          h("header", null, h("h3", null, playerName(game, seat)), tokens(player)),
          h("div", { class: "company" }, player.characters.map(character)),
          tags(player.hand),
        ),
      ),
      section(
        t("page-supply"),
        h(
          "p",
          { class: "tokens" },
          Object.entries(game.view.supply).map(([id, count]) => tally(id, count)),
        ),
      ),
      section(t("page-player-discard", { count: discard.length }), tags(discard)),
    ];
  }
}

customElements.define("game-players", Players);
