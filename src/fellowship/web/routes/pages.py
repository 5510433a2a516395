"""Each `static/NAME.html` is the page at `/NAME` and at `/NAME/ID`."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Final

from fastapi import APIRouter
from fastapi.responses import FileResponse

STATIC: Final = Path(__file__).parents[1] / "static"


def router() -> APIRouter:
    pages = APIRouter(include_in_schema=False)
    files = {"/favicon.ico": STATIC / "art" / "favicon.svg"}
    for file in STATIC.glob("*.html"):
        paths = ["/"] if file.stem == "index" else [f"/{file.stem}", f"/{file.stem}/{{id}}"]
        files |= dict.fromkeys(paths, file)
    for path, file in files.items():
        pages.add_api_route(path, _sender(file), methods=["GET", "HEAD"])
    return pages


def _sender(file: Path) -> Callable[[], Awaitable[FileResponse]]:
    async def send() -> FileResponse:
        return FileResponse(file)

    return send
