"""The links that bring another device to a table."""

from ipaddress import ip_address
from typing import Final

from pydantic import BaseModel
from starlette.requests import Request

from fellowship.web.guard import host_name
from fellowship.web.settings import is_loopback
from fellowship.web.site import Site

EVERY_INTERFACE: Final = ("0.0.0.0", "::")


class Link(BaseModel):
    url: str
    qr: list[str]  # rows of "0" and "1", without the quiet zone
    reachable: bool  # false if only the server's own computer can follow it


def link(request: Request, site: Site, path: str) -> Link:
    """Secrets go in the path's fragment, which reaches neither logs nor referrers."""
    import segno  # the static site has neither this nor ifaddr

    origin, reachable = f"{request.url.scheme}://{request.headers['host']}", True
    if site.settings.public_url:
        origin = site.settings.public_url
    elif is_loopback(host_name(request)):
        if site.gate and site.gate.origin:
            origin = site.gate.origin
        elif address := network_address(site.settings.host):
            origin = origin_at(address, request.url.port or 80)
        else:
            reachable = False
    url = origin + path
    rows = ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
    return Link(url=url, qr=rows, reachable=reachable)


def origin_at(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_address(host: str) -> str | None:
    """Where others find a server that listens on this host, if they can."""
    if host not in EVERY_INTERFACE:
        return None if is_loopback(host) else host
    return next(iter(network_addresses()), None)


def network_addresses() -> dict[str, str]:
    """This computer's, the likeliest to be its home's first, each with its adapter's name."""
    import ifaddr

    found = [
        (each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv4
        and not (is_loopback(each.ip) or ip_address(each.ip).is_link_local)
    ]
    # Home networks are mostly 192.168; containers and VPNs tend to take the other ranges.
    return dict(sorted(found, key=lambda each: not each[0].startswith("192.168.")))
