"""All that is ours: the package as bytecode, the page, the shell, and the unchanging answers."""

import asyncio
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import FastAPI
from fastapi.routing import APIRoute

import fellowship
from fellowship.pocket import asgi
from fellowship.text import LANGUAGES
from fellowship.web.guard import HEADERS
from fellowship.web.routes import ROUTERS
from scripts.site.packing import packed, remove, to_bytecode

PACKAGE = Path(fellowship.__file__).parent
SCRIPTS = ("web/static", "pocket/shell")
AT_THE_TOP = ("index.html", "service-worker.js", "manifest.webmanifest", "icon-*.png")

# A document cannot say for itself who may frame it.
_POLICY = HEADERS["Content-Security-Policy"].replace("; frame-ancestors 'none'", "")
_HEAD = f"""<meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="{_POLICY}">"""


def with_policy(document: str) -> str:
    return document.replace('<meta charset="utf-8">', _HEAD)


def write_package(target: Path) -> None:
    with TemporaryDirectory() as work:
        package = Path(work) / PACKAGE.name
        shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns("__pycache__"))
        remove(package, "cli", "server", "__main__.py", *(f"{each}/*" for each in SCRIPTS))
        to_bytecode(Path(work))
        target.write_bytes(packed(Path(work)))


def write_pages(folder: Path) -> list[str]:
    """Gives the names of the documents."""
    for each in SCRIPTS:
        shutil.copytree(PACKAGE / each, folder / each)
    remove(folder / "pocket" / "shell", *AT_THE_TOP)
    pages = sorted((folder / "web" / "static").glob("*.html"))
    for page in pages:
        text = with_policy(page.read_text(encoding="utf-8")).replace('"/static/', '"')
        # Its links lead to addresses of the shell's.
        text = text.replace("</head>", '  <base target="_parent">\n  </head>')
        page.write_text(text, encoding="utf-8")
    return [page.stem for page in pages]


def write_answers(folder: Path) -> list[str]:
    """With these the page is drawn before Python has started. Gives their paths."""
    app = FastAPI()
    for router in ROUTERS:
        app.include_router(router)
    paths = sorted(_unchanging())
    for path in paths:
        reply = asyncio.run(asgi.request(app, "GET", path, {}))
        if reply.status != 200:
            raise SystemExit(f"GET {path} answered {reply.status}")
        file = folder / f"{path[1:]}.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(reply.body)
    return paths


def _unchanging() -> Iterator[str]:
    """The routes that are given nothing, or only a language."""
    for route in (route for router in ROUTERS for route in router.routes):
        if isinstance(route, APIRoute) and "GET" in route.methods:
            given = route.endpoint.__annotations__.keys() - {"return"}
            if not given or (given == {"lang"} and "{lang}" in route.path):
                yield from {route.path.format(lang=language) for language in LANGUAGES}
