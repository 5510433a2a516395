import json
import shutil
import subprocess

import pytest

from fellowship.text import LANGUAGES, wording
from fellowship.web.routes.pages import STATIC

PARTY = {"origin": "eastemnet", "destination": "the_shire"}
CASES = [
    *(("event-shadow_moved", {"count": count, **PARTY}) for count in (1, 2, 5, 22)),
    ("event-travelled", {"characters": ["arwen"], **PARTY}),
    (
        "event-travelled-leading",
        {"characters": ["frodo_sam", "gimli"], "troops": ["elven", "elven", "gondor"], **PARTY},
    ),
    ("event-card_drawn", {"player": "<b>{ $x }", "card": "rohan_valor"}),
    ("event-objective_advanced-hobbits_pledge", {"mark": "gondor"}),
    *(("move-add_troops", {"count": n, "army": "elven", "location": "moria"}) for n in (0, 3)),
    ("card-timing.any", {}),
    *(("part-others_done", {"have": 1, "need": need}) for need in (99, 100, 200, 150_000)),
]
# The module runs as it does in the page, beside stand-ins for the page's few globals.
SCRIPT = """
import { readFileSync } from "node:fs";
const { source, language, messages, cases } = JSON.parse(readFileSync(0, "utf8"));
const stored = new Map();
const stand_ins = {
  localStorage: { getItem: (key) => stored.get(key), setItem: (key, to) => stored.set(key, to) },
  navigator: { language: "de-DE" },
  document: { documentElement: {} },
  window: {},
  parent: {},
  fetch: async () => Response.json(messages),
};
for (const [name, value] of Object.entries(stand_ins)) {
  Object.defineProperty(globalThis, name, { value });
}
const words = await import(source);
const heard = [words.language()];
words.onLanguage((next) => heard.push(next));
await words.setLanguage(language);
heard.push(document.documentElement.lang, ...stored.values());
console.log(JSON.stringify({ heard, said: cases.map(([key, args]) => words.t(key, args)) }));
"""


def test_the_page_gets_every_name_and_none_of_what_the_server_words():
    messages = wording("pl").compiled()
    assert messages["name-moria.gen"] == "Morii"
    assert messages["name-rohan_valor"] == "Rohan (Waleczność)"
    assert not [key for key in messages if key.startswith(("move-", "rule-", "terminal-"))]


@pytest.mark.skipif(not shutil.which("node"), reason="the page's formatter is run with Node")
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_formatter_says_what_fluent_says(language):
    words = wording(language)
    given = {
        "source": (STATIC / "lib" / "words.js").as_uri(),
        "language": language,
        "messages": words.compiled(
            ["name-", "form-", "count-", "event-", "move-", "card-timing", "part-"]
        ),
        "cases": CASES,
    }
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    answer = json.loads(subprocess.check_output(command, input=json.dumps(given).encode()))
    assert answer["said"] == [words.text(key, **args) for key, args in CASES]
    assert answer["heard"] == ["en", language, language, language]
