"""One module for each group of routes. A new one is listed here."""

from fellowship.web.routes import (
    absence,
    companion,
    games,
    learn,
    lobby,
    messages,
    network,
    partner,
    preview,
    record,
    review,
    saves,
    setup,
    site,
    socket,
    talk,
)

ROUTERS = (
    games.router,
    saves.router,
    record.router,
    lobby.router,
    messages.router,
    network.router,
    talk.router,
    absence.router,
    preview.router,
    review.router,
    partner.router,
    companion.router,
    learn.router,
    setup.router,
    site.router,
    socket.router,
)
