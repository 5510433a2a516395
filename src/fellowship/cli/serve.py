"""`fellowship serve` and `fellowship owner`."""

from typing import TYPE_CHECKING, Annotated, Final
from urllib.parse import urlsplit

import typer

from fellowship.cli.errors import CommandError
from fellowship.cli.options import Data, data_folder, flag

if TYPE_CHECKING:
    from fellowship.server.folder import Address, DataFolder

DEFAULT_PORT: Final = 8419
_USUAL_PORTS: Final = {"http": ":80", "https": ":443"}


def serve(
    host: Annotated[
        str,
        typer.Option(
            metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets others on your network in."
        ),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="If it is taken, another is picked.")
    ] = DEFAULT_PORT,
    data: Data = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address at which a reverse proxy serves the game."),
    ] = None,
    proxy: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            envvar="FORWARDED_ALLOW_IPS",
            help="That proxy's own address, if it sets X-Forwarded-For.",
        ),
    ] = None,
    no_browser: Annotated[bool, flag("--no-browser", "Open no browser.")] = False,
) -> None:
    """Play in the browser, at one screen or with friends online."""
    import webbrowser

    from fellowship.server.folder import DataFolder, InUse

    folder, public = DataFolder(data_folder(data)), public_url and _origin(public_url)
    try:
        with folder.held():
            _run(folder, host, port, public, proxy, no_browser)
    except InUse as taken:
        if not taken.address:
            raise
        link = _tell(folder, taken.address, "is already running at")
        print("To start it with other options, stop that one first.", flush=True)
        if not no_browser:
            webbrowser.open(link)


def _run(
    folder: "DataFolder",
    host: str,
    port: int,
    public: str | None,
    proxy: str | None,
    no_browser: bool,
) -> None:
    from fellowship.server import launch, sockets
    from fellowship.server.folder import Address
    from fellowship.web import links
    from fellowship.web.settings import Settings

    server = launch.Server(folder, Settings(folder.key, host, public), proxy)
    try:
        # A proxy would not find another port.
        listener = sockets.listen(host, port, or_another=not public)
    except OSError as error:
        raise CommandError(f"cannot listen on {host}, port {port}: {error.strerror}") from None
    port, network = listener.getsockname()[1], links.network_address(host)
    here = links.origin_at("127.0.0.1" if host in links.EVERY_INTERFACE else host, port)
    address = Address(here, public, network and links.origin_at(network, port))
    server.take_over_the_process()
    link = _tell(folder, address, "is at")
    folder.announce(address)
    print(f"Games are kept in {folder.path}. Ctrl-C stops.", flush=True)
    if not no_browser:
        launch.open_browser(link)
    server.run([listener])


def _tell(folder: "DataFolder", address: "Address", is_at: str) -> str:
    """Print where the server is. Returns the owner's link."""
    link = _owners_link(address.public or address.here, folder.key() or folder.new_key())
    print(f"Fellowship {is_at} {address.here}")
    print(f"Your own link, which opens every game, so keep it to yourself:\n  {link}")
    if address.public:
        print(f"Friends reach it at {address.public}")
    elif address.network:
        print(f"Friends on your network reach it at {address.network}")
    return link


def owner(
    url: Annotated[
        str, typer.Argument(metavar="URL", help="The server's address, as your browser reaches it.")
    ],
    data: Data = None,
) -> None:
    """Renew the key that lets a browser list, open and delete every game, and print its link.

    Every link that was printed before stops working.
    """
    from contextlib import closing

    from fellowship.server.backups import set_aside_stray_log
    from fellowship.server.folder import DataFolder
    from fellowship.table.schema import DATABASE
    from fellowship.table.store import Store

    origin, folder = _origin(url), data_folder(data)
    (folder / DATABASE).stat()  # a key to a new, empty database would open nothing
    set_aside_stray_log(folder)
    with closing(Store(folder)) as store:
        store.forget_owner_key()
    print(_owners_link(origin, DataFolder(folder).new_key()))


def _owners_link(origin: str, key: str) -> str:
    return f"{origin}/#owner={key}"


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
