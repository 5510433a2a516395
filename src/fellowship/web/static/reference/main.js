// The reference as a page of its own. `/reference/ID` opens whatever explains that id.

import { drawFrame } from "../home/frame.js";
import { api } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { language, onLanguage, setLanguage, t } from "../lib/words.js";
import { loadBook } from "./book.js";
import { Reader } from "./reader.js";

const subject = () => location.pathname.split("/")[2] ?? "";

async function draw() {
  const [book, box] = await Promise.all([loadBook(), api("GET", `/api/box/${language()}`)]);
  const reader = new Reader(book, box, (id) =>
    history.pushState(reader.question, "", id ? `/reference/${id}` : "/reference"),
  );
  document.title = `${t("reference-title")} · Fellowship`;
  drawFrame({ homeLink: true });
  fill(find("main"), h("h1", null, t("reference-title")), reader.element);
  reader.open(subject());
  window.onpopstate = () => reader.open(subject());
  // Kept there, the question outlasts a reload and a change of language.
  reader.element.oninput = () => history.replaceState(reader.question, "");
  if (history.state) await reader.resume(history.state);
}

await setLanguage();
await draw();
onLanguage(draw);
