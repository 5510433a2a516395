"""What would work on the served page and break on the static site."""

import re

import pytest

from fellowship.web.routes.pages import STATIC

WAYS_ROUND = {
    "lib/address.js": r"\blocation\.(assign|replace|pathname|search|hash|origin)\b"
    r"|(?<![\w.])history\.(state|replaceState|pushState)\b",
    "lib/transport.js": r"(?<![\w.#])fetch\(|new WebSocket",
    "a relative address": r"""["`(]/static/""",
}


@pytest.mark.parametrize("instead", WAYS_ROUND)
def test_only_the_transport_knows_where_the_page_runs(instead):
    sources = [*STATIC.rglob("*.js"), *STATIC.rglob("*.css")]
    found = [
        f"{path.relative_to(STATIC)}: {match[0]}"
        for path in sources
        if path not in (STATIC / "lib" / "address.js", STATIC / "lib" / "transport.js")
        for match in re.finditer(WAYS_ROUND[instead], path.read_text(encoding="utf-8"))
    ]
    assert not found, f"use {instead}"
