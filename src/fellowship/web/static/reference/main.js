// The reference as a page of its own. `/reference/ID` opens whatever explains that id.

import { drawFrame } from "../home/frame.js";
import { keepNote, keptNote, pushAddress, subjectOfPage } from "../lib/address.js";
import { api } from "../lib/api.js";
import { fill, find, h } from "../lib/dom.js";
import { language, onLanguage, setLanguage, t } from "../lib/words.js";
import { loadBook } from "./book.js";
import { Reader } from "./reader.js";

async function draw() {
  const [book, box] = await Promise.all([loadBook(), api("GET", `/api/box/${language()}`)]);
  const reader = new Reader(book, box, (id) =>
    pushAddress(id ? `/reference/${id}` : "/reference", reader.question),
  );
  document.title = `${t("reference-title")} · Fellowship`;
  drawFrame({ homeLink: true });
  fill(find("main"), h("h1", null, t("reference-title")), reader.element);
  reader.open(subjectOfPage());
  window.onpopstate = () => reader.open(subjectOfPage());
  // Kept there, the question outlasts a reload and a change of language.
  reader.element.oninput = () => keepNote(reader.question);
  if (keptNote()) await reader.resume(keptNote());
}

await setLanguage();
await draw();
onLanguage(draw);
