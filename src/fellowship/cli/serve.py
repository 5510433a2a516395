"""`fellowship serve` and `fellowship owner`."""

from typing import Annotated, Final
from urllib.parse import urlsplit

import typer

from fellowship.cli.errors import CommandError
from fellowship.cli.options import Data, data_folder, flag

DEFAULT_PORT: Final = 8419
_USUAL_PORTS: Final = {"http": ":80", "https": ":443"}


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets others on your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="If it is taken, another is picked.")
    ] = DEFAULT_PORT,
    data: Data = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address at which a reverse proxy serves the game."),
    ] = None,
    no_browser: Annotated[bool, flag("--no-browser", "Open no browser.")] = False,
) -> None:
    """Play in the browser, at one screen or with friends online."""
    import threading
    import webbrowser

    from fellowship.web import launch, links
    from fellowship.web.app import create_app
    from fellowship.web.settings import Settings

    settings = Settings(data_folder(data), host, public_url and _origin(public_url))
    app = create_app(settings)
    try:
        # A proxy would not find another port.
        listener = launch.listen(host, port, or_another=not public_url)
    except OSError as error:
        raise CommandError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    port = listener.getsockname()[1]
    here = links.origin_at("127.0.0.1" if host in links.EVERY_INTERFACE else host, port)
    lines = [f"Fellowship is at {here}"]
    if afar := settings.public_url:
        lines.append(f"Friends reach it at {afar}")
    elif address := links.network_address(host):
        lines.append(f"Friends on your network reach it at {links.origin_at(address, port)}")
    print(*lines, f"Games are kept in {settings.data}. Ctrl-C stops.", sep="\n", flush=True)
    if not no_browser:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=[afar or here], daemon=True).start()
    launch.run(app, settings.limits, listener)


def owner(
    url: Annotated[str, typer.Argument(help="The server's address, as your browser reaches it.")],
    data: Data = None,
) -> None:
    """Print a link that lets a browser list, open and delete all of a shared server's games.

    The link that was printed before stops working.
    """
    from contextlib import closing

    from fellowship.table.schema import DATABASE
    from fellowship.table.store import Store

    origin, folder = _origin(url), data_folder(data)
    (folder / DATABASE).stat()  # a key to a new, empty database would open nothing
    with closing(Store(folder)) as store:
        print(f"{origin}/#owner={store.new_owner_key()}")


def _origin(url: str) -> str:
    """The URL as a browser writes it in the Origin header."""
    mistake = CommandError(f"{url!r} must be like https://game.example.org, with no path")
    try:
        scheme, authority, *rest = urlsplit(url.lower().rstrip("/"))
    except ValueError:
        raise mistake from None
    if scheme not in _USUAL_PORTS or not authority or any(rest):
        raise mistake
    return f"{scheme}://{authority.removesuffix(_USUAL_PORTS[scheme])}"
