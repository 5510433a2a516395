// The static site's one document. It holds the workers, and shows the page in a frame.

import "./transport.js"; // before any of the page's modules looks for it

import { LANGUAGE_KEY, setLanguage } from "../../web/static/lib/words.js";
import { pageHere, showPage } from "./frame.js";
import { notify, showProgress, withdraw } from "./notices.js";
import { downloaded, onDownload, renew, wasKept } from "./offline.js";
import { application } from "./transport.js";

const MEGABYTE = 1e6;
const WARNED = "fellowship.warned-of-clearing";
const reloading = { button: "pocket-reload", act: () => location.reload() };

/** @type {Promise<boolean> | undefined} */
let persistent;

function mayStore() {
  try {
    localStorage.getItem(WARNED);
    return true;
  } catch {
    return false;
  }
}

/** The browser is asked once there is a game to keep, and its refusal is told at the home page. */
async function guardGames() {
  const page = pageHere();
  if (page === "game") persistent ??= navigator.storage?.persist() ?? Promise.resolve(false);
  withdraw("pocket-may-be-cleared");
  if (page !== "index" || (await persistent) !== false || localStorage.getItem(WARNED)) return;
  const act = () => localStorage.setItem(WARNED, "true");
  notify({ key: "pocket-may-be-cleared", button: "pocket-understood", act });
}

async function arrive() {
  if (pageHere() === "index") await renew();
  showPage();
  guardGames();
}

/** @param {1 | 2} step starting Python, or importing the application */
const showStep = (step) =>
  showProgress({ key: "pocket-starting", args: { step }, share: step / 3 });

async function tellOfTheStart() {
  if (!wasKept) {
    showProgress({ key: "pocket-connecting", share: 0 });
    onDownload((done, all) => {
      const args = { done: Math.round(done / MEGABYTE), all: Math.round(all / MEGABYTE) };
      showProgress({ key: "pocket-downloading", args, share: done / all });
    });
  }
  if (!(await downloaded)) notify({ key: "pocket-not-kept", button: "pocket-understood" });
  showStep(1);
  application.addEventListener("booted", () => showStep(2));
  await application.ready.catch(() => {});
  showProgress(null);
  document.body.dataset.ready = String(application.isReady);
}

function open() {
  application.addEventListener("failed", (event) => {
    const cause = String(/** @type {CustomEvent} */ (event).detail);
    console.error(cause);
    withdraw("pocket-not-kept");
    notify({
      key: "pocket-failed",
      args: { cause: cause.trim().split("\n").at(-1) ?? "" },
      ...reloading,
    });
  });
  // The page that is leaving may have a line or two left to run.
  addEventListener("popstate", () => setTimeout(arrive));
  addEventListener("storage", ({ key, newValue }) => {
    if (key === LANGUAGE_KEY && newValue) setLanguage(newValue);
  });
  // Another tab may have played meanwhile.
  const catchUp = () => document.hidden || !application.isReady || application.call("catchUp");
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshown", () => frames[0].addEventListener("focus", catchUp));
  arrive();
  tellOfTheStart();
}

if (mayStore()) open();
else notify({ key: "server-browser-refused", ...reloading });
await setLanguage();
