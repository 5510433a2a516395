// The coach's tab: a hint or a check, with its plan on the map. Only one is open at a time.

import { icon } from "../art/icons.js";
import { acceptsTheMark, wouldMark } from "../daily/advice.js";
import { ApiError } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { iconButton } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { Sketch } from "./plan.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {Child} from "../lib/dom.js" */

/** What gives way, one after another, until all that the coach says is on the screen. */
const ROOM = ["hand", "actions", "choices", "type"];

/** @type {Sheet | null} */
let foremost = null;

export class Sheet {
  open = false;
  harder = false;
  #asking = false;
  /** @type {{version: number, message: string} | null} */
  #failure = null;
  #body = h("div", { class: "plan-body", tabindex: "0", role: "status" });
  #panel;
  #tab;
  #screen;
  #update;
  #look;

  /**
   * @param {Screen} screen
   * @param {{id: string, icon: string, label: () => string}} look
   * @param {() => void} update Draws it anew.
   */
  constructor(screen, look, update) {
    this.#screen = screen;
    this.#look = look;
    this.#update = update;
    this.sketch = new Sketch(screen, look.id);
    this.#panel = h("section", { class: ["plan", "counsel", "brief", look.id] });
    this.#tab = screen.addTab({ ...look, passing: true, panel: this.#panel });
    this.#tab.button.classList.add("counsel-tab");
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.#panel);
  }

  toggle(open = !this.open) {
    if (open && wouldMark(this.#screen.store.state.game)) {
      acceptsTheMark().then((yes) => yes && this.toggle(true));
      return;
    }
    if (open && foremost !== this) foremost?.toggle(false);
    if (open) foremost = this;
    this.open = open;
    this.#failure = null;
    this.giveRoomBack();
    this.#update();
  }

  /** Room is taken as it is needed, but kept from step to step, so that no button moves. */
  giveRoomBack() {
    delete this.#panel.dataset.room;
  }

  /** @param {boolean} showing */
  offer(showing) {
    this.#tab.offer(showing);
  }

  /**
   * Ask the server about the game as it stands, unless that is being done or has just failed.
   * @template {{version: number}} Answer
   * @param {(harder: boolean) => Promise<Answer | null>} request
   * @param {(answer: Answer) => void} keep
   */
  async ask(request, keep) {
    const { store } = this.#screen;
    const [{ game }, { harder }] = [store.state, this];
    if (this.#failure?.version !== game.version) this.#failure = null;
    if (this.#asking || this.#failure) return;
    this.#asking = true;
    try {
      const answer = await request(harder);
      // If the game has moved on, the screen is about to hear of it, and asks again.
      const overtaken = !answer || answer.version !== game.version;
      if (overtaken && store.state.game === game) return;
      if (!overtaken && harder === this.harder) keep(answer);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#failure = { version: game.version, message: error.message };
    } finally {
      this.#asking = false;
    }
    this.#update();
  }

  /**
   * @param {{title: Child, above?: Child, body: Child, footer: Child, rethink: () => void}} parts
   *   Without a body, the answer is awaited. `rethink` forgets the answer.
   */
  draw({ title, above, body, footer, rethink }) {
    const think = () => {
      this.harder = !this.harder;
      rethink();
      this.#update();
    };
    const props = { class: "button quiet", "data-key": "harder", title: t("partner-harder.title") };
    this.#panel.ariaBusy = String(this.#asking);
    fill(this.#body, body || this.#waiting());
    fill(
      this.#panel,
      h(
        "header",
        null,
        icon(this.#look.icon),
        h("h2", null, title),
        h("button", { ...props, "aria-pressed": this.harder, onclick: think }, t("partner-harder")),
        iconButton("close", t("page-close"), () => this.toggle(false)),
      ),
      h("div", null, above),
      this.#body,
      h("footer", null, footer),
    );
    this.#fit();
  }

  #waiting() {
    if (!this.#failure) return h("p", { class: "soft" }, t("partner-hint-thinking"));
    const again = { class: "button", onclick: () => this.toggle(true) };
    return [
      h("p", { class: "error-text" }, this.#failure.message),
      h("button", again, t("partner-hint-retry")),
    ];
  }

  #fit() {
    const { dataset } = this.#panel;
    for (const [index, part] of ROOM.entries()) {
      if (this.#body.scrollHeight <= this.#body.clientHeight) return;
      if (!dataset.room?.includes(part)) dataset.room = ROOM.slice(0, index + 1).join(" ");
    }
  }
}
