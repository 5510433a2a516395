// What the computer is after, shown while the turn is its own.

import { icon } from "../art/icons.js";
import { playerName } from "../game/parts/bits.js";
import { fill, h } from "../lib/dom.js";
import { attempt, iconButton } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { reasonList, Sketch } from "./plan.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {Game, State} from "../game/types.js" */

/** @param {Screen} screen */
export function installIntent(screen) {
  const place = h("div", { "aria-live": "polite" });
  screen.slots.abovePrompt.prepend(place);
  const sketch = new Sketch(screen, "computer");
  let shown = "";
  /** @param {State} state */
  function draw({ game, story }) {
    const { computer } = game.table;
    const seat = speaker(game);
    const plan = computer?.plan;
    sketch.show(plan && !story ? plan.steps : []);
    const title = seat === undefined ? "" : t(heading(game), { name: playerName(game, seat) });
    // A screen reader says the card again whenever it is redrawn.
    const showing = JSON.stringify([title, plan?.reasons]);
    if (showing === shown) return;
    shown = showing;
    fill(place, title !== "" && card(screen, game, title));
  }
  screen.store.subscribe(draw, ["game", "story", "box"]);
  draw(screen.store.state);
}

/**
 * The computer's seat that has the turn, a decision to make, or a play to explain.
 * @param {Game} game
 */
function speaker({ table, view, position }) {
  if (!view.prompt) return undefined;
  const plan = table.computer?.plan;
  const seats = [position.turn.player, view.prompt.seat, plan?.reasons.length ? plan.seat : null];
  return seats.find((seat) => seat !== null && table.seats[seat].computer) ?? undefined;
}

/** @param {Game} game */
function heading({ table: { computer } }) {
  if (computer?.paused) return "partner-paused";
  return computer?.plan ? "partner-plan" : "partner-thinking";
}

/**
 * @param {Screen} screen
 * @param {Game} game
 * @param {string} title
 */
function card({ connection }, { table: { computer }, you }, title) {
  const paused = Boolean(computer?.paused);
  const toggle = () => attempt(() => connection.send("PATCH", "/computers", { paused: !paused }));
  const [picture, label] = paused ? ["play", "partner-resume"] : ["pause", "partner-pause"];
  return h(
    "section",
    { class: "plan intent" },
    h(
      "header",
      null,
      icon("computer"),
      h("h2", null, title),
      !you.spectator && iconButton(picture, t(label), toggle, { "data-key": "pause" }),
    ),
    reasonList(computer?.plan?.reasons ?? []),
  );
}
