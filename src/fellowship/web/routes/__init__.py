"""One module for each group of routes. A new one is listed here."""

from fellowship.web.routes import companion, games, lobby, preview, saves, site, socket, talk

ROUTERS = (
    games.router,
    saves.router,
    lobby.router,
    talk.router,
    preview.router,
    companion.router,
    site.router,
    socket.router,
)
