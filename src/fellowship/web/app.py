"""The application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from fellowship.table.clerk import Clerk
from fellowship.table.pool import Pool
from fellowship.web.errors import handle_errors
from fellowship.web.guard import Guard
from fellowship.web.host import Gate, Herald
from fellowship.web.models import Problem
from fellowship.web.routes import ROUTERS, pages
from fellowship.web.settings import Settings
from fellowship.web.site import Site


def create_app(
    settings: Settings,
    clerk: Clerk,
    pool: Pool,
    gate: Gate | None = None,
    herald: Herald | None = None,
) -> FastAPI:
    """Whoever runs it gives it a way to store and a way to think, and closes them afterwards."""
    site = Site(settings, clerk, pool, gate, herald)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        clocks = [asyncio.create_task(each.keep_time()) for each in (site.hall, site.partner)]
        if herald:
            clocks.append(asyncio.create_task(herald.resume(site.hall)))
        yield
        for clock in clocks:
            clock.cancel()

    app = FastAPI(
        title="Fellowship",
        version="1",
        description="The routes tagged `public` are stable. The others serve the page.",
        # FastAPI's own documentation pages load scripts from elsewhere.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        responses={"4XX": {"model": Problem}, "503": {"model": Problem}},
        lifespan=lifespan,
    )
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    mimetypes.add_type("text/javascript", ".js")  # the registry of Windows often says otherwise
    app.mount("/static", StaticFiles(directory=pages.STATIC))
    app.include_router(pages.router())
    handle_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=5)
    app.add_middleware(Guard, site=site)
    return app
