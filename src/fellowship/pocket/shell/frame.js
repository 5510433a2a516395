// The page's documents come and go in a frame, so that the workers outlive them.

import { here } from "../../web/static/lib/address.js";
import { SITE } from "./database.js";
import { release } from "./release.js";
import { closeSockets } from "./transport.js";

/** The document that the address names. */
export function pageHere() {
  const name = here().pathname.split("/")[1] ?? "";
  return release.pages.includes(name) ? name : "index";
}

/** Each gets a new frame: one that navigated would add steps of its own to the history. */
export function showPage() {
  const frame = document.createElement("iframe");
  frame.title = "Fellowship";
  frame.src = new URL(`${release.app}web/static/${pageHere()}.html`, SITE).href;
  frame.addEventListener("load", () => {
    const { contentWindow: inner, contentDocument: page } = frame;
    if (!(inner && page)) return;
    const mirror = () => {
      document.title = frame.title = page.title;
    };
    new MutationObserver(mirror).observe(page.head, { childList: true, subtree: true });
    mirror();
    inner.addEventListener("pagehide", ({ persisted }) => persisted || closeSockets());
    frame.classList.add("loaded");
    inner.focus();
    dispatchEvent(new Event("pageshown"));
  });
  document.querySelector("iframe")?.remove();
  closeSockets();
  document.body.dataset.page = pageHere();
  document.body.prepend(frame);
}
