// The editor on the game screen, where it puts the position right.

import { gameApi } from "../lib/api.js";
import { confirmFirst } from "../lib/dialog.js";
import { attempt } from "../lib/forms.js";
import { t } from "../lib/words.js";
import { openEditor } from "./editor/editor.js";
import { Kept } from "./editor/kept.js";

/** @import {Screen} from "../game/screen.js" */
/** @import {Work} from "./editor/kept.js" */

/** @type {(screen: Screen) => Kept<Work & {version: number}>} */
const keptFor = ({ store }) => new Kept(store.state.game.id);

/** @param {"outdated" | "overtaken"} about */
const ask = (about) =>
  confirmFirst({
    title: t("companion-moved-on"),
    text: t(`companion-${about}`),
    yes: t(`companion-${about}.yes`),
    no: t(`companion-${about}.no`),
  });

/** @param {Screen} screen */
export async function correct(screen) {
  const { store, connection } = screen;
  const { game, box } = store.state;
  const { id, version } = game;
  const kept = keptFor(screen);
  let work = kept.read();
  if (work && work.version !== version && (!work.changed || (await ask("outdated")))) work = null;
  const draft = { ...structuredClone(game.position), dealing: Boolean(game.view.dealing) };
  await attempt(() =>
    openEditor({
      title: t("companion-edit"),
      box,
      names: game.table.names,
      kept,
      work: { draft, ...work, version },
      faults: (position) => gameApi(id, "POST", "/faults", { position }),
      async use(position) {
        const latest = connection.state?.version ?? version;
        if (latest !== version && !(await ask("overtaken"))) return false;
        await connection.send("PUT", "/position", { version: latest, position });
        return true;
      },
    }),
  );
}

/** @param {Screen} screen */
export const wasCorrecting = (screen) => Boolean(keptFor(screen).read()?.open);
