// The lobby: where an invitation leads, and where players gather before an online game.

import { drawFrame } from "../home/frame.js";
import { here, showAddress } from "../lib/address.js";
import {
  ApiError,
  api,
  forgetToken,
  fragment,
  gameApi,
  gameIdOfPage,
  joinGame,
  tokenOf,
} from "../lib/api.js";
import { onLanguage, setLanguage } from "../lib/words.js";
import { showDoor } from "./door.js";
import { showRoom, showTrouble } from "./room.js";

const id = gameIdOfPage();

/** Whether this browser is at the table already. */
async function isMember() {
  if (!tokenOf(id)) return false;
  try {
    await gameApi(id, "GET", "/summary");
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    forgetToken(id);
    return false;
  }
}

/** @param {unknown} error */
const isRefusal = (error) => error instanceof ApiError && [401, 403].includes(error.status);

/**
 * Whether this browser is at the table, by a link for another device or from before.
 * @param {string} code
 */
async function takeOver(code) {
  try {
    await joinGame(id, code, {});
    return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return isMember();
  }
}

async function arrive() {
  const [invite, handover] = [fragment("invite"), fragment("handover")];
  if (handover && !(await takeOver(handover))) return showTrouble("online-used-link");
  if (invite && !(await isMember())) {
    await showDoor(id, invite, () => api("GET", `/api/games/${id}/lobby`, { token: invite }));
  }
  showAddress(here().pathname);
  showRoom(id, { straightIn: Boolean(invite || handover) });
}

await setLanguage();
onLanguage(() => drawFrame({ homeLink: true }));
drawFrame({ homeLink: true });
addEventListener("hashchange", () => location.reload());
try {
  await arrive();
} catch (error) {
  if (!(error instanceof ApiError)) throw error;
  showTrouble(
    { 401: "online-bad-link", 403: "online-bad-link", 404: "online-gone" }[error.status] ??
      "online-failed",
  );
}
