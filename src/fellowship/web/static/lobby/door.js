// A guest gives a name, and picks a seat or watches.

import { ApiError, joinGame } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { chip, group, NAME_LENGTH, oneAtATime } from "../lib/forms.js";
import { onLanguage, seatName, t } from "../lib/words.js";
import { cast, isFree } from "../online/seats.js";
import { heading } from "./heading.js";

/** @import {Lobby} from "payloads" */

const WATCH = -1;

/**
 * Resolves once the guest has joined.
 * @param {string} id
 * @param {string} invite
 * @param {() => Promise<Lobby>} lookIn
 */
export async function showDoor(id, invite, lookIn) {
  const input = h("input", {
    maxlength: NAME_LENGTH,
    required: true,
    pattern: ".*\\S.*",
    autocomplete: "nickname",
  });
  let { summary, table } = await lookIn();
  let chosen = table.seats.findIndex(isFree);
  /** @type {(value?: unknown) => void} */
  let enter;

  const onsubmit = oneAtATime(async () => {
    try {
      await joinGame(id, invite, {
        name: input.value.trim(),
        seat: chosen === WATCH ? undefined : chosen,
      });
      enter();
    } catch (error) {
      if (error instanceof ApiError && error.code === "seat_taken") {
        ({ summary, table } = await lookIn());
        chosen = table.seats.findIndex(isFree);
        draw();
      }
      throw error;
    }
  });

  /**
   * @param {number} seat
   * @param {boolean} disabled
   * @param {...import("../lib/dom.js").Child} label
   */
  function option(seat, disabled, ...label) {
    const choose = () => {
      chosen = seat;
    };
    return chip(
      { name: "seat", value: seat, checked: seat === chosen, disabled },
      choose,
      ...label,
    );
  }

  function draw() {
    const seats = table.seats.map((seat, number) =>
      option(
        number,
        !isFree(seat),
        h("strong", null, isFree(seat) ? t("online-free") : seatName(table, number)),
        cast(summary.characters[number]),
      ),
    );
    const host = table.members.find((member) => member.host)?.name;
    fill(
      find("main"),
      h(
        "form",
        { class: "panel door", onsubmit },
        heading(t("online-invited", { name: host }), summary),
        table.slow && h("p", { class: "soft" }, t("online-tempo.slow-what")),
        h("label", { class: "field" }, h("span", { class: "eyebrow" }, t("home-your-name")), input),
        group(
          t("online-your-seat"),
          seats,
          option(WATCH, false, h("strong", null, t("online-just-watch"))),
        ),
        h("button", { class: "button large primary" }, t("online-join")),
      ),
    );
  }

  const unsubscribe = onLanguage(draw);
  draw();
  input.focus();
  await new Promise((resolve) => {
    enter = resolve;
  });
  unsubscribe();
}
