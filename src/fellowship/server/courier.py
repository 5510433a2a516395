"""Apprise's part of a message. It runs in a process of its own, through `hushed`."""

import logging
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Final, Literal, TypeVar

if TYPE_CHECKING:
    from apprise import NotifyBase

T = TypeVar("T")

# "unsure": it may have arrived, and so must not be sent again.
Delivery = Literal["sent", "failed", "unsure"]

SENDER: Final = "Fellowship"
ANSWER_SECONDS: Final = 15


def hushed(job: Callable[..., T], *args: str) -> T:
    """Apprise, and the libraries under it, put the address in their logs and warnings."""
    logging.disable()
    warnings.simplefilter("ignore")
    return job(*args)


def is_ready() -> bool:
    """Load Apprise with all its services, if it is installed."""
    return name_of_service("json://localhost") is not None


def name_of_service(address: str) -> str | None:
    """None if Apprise can make nothing of the address. Nobody is contacted."""
    with suppress(Exception):  # whose words could hold the address
        return str(_service(address).service_name)
    return None


def deliver(address: str, text: str) -> Delivery:
    from apprise import Apprise, NotifyFormat

    with suppress(Exception):
        service, began = _service(address), time.monotonic()
        if Apprise(service).notify(
            text, SENDER, body_format=NotifyFormat.TEXT, timeout=ANSWER_SECONDS + 5
        ):
            return "sent"
        if time.monotonic() - began < ANSWER_SECONDS and len(service) == 1:
            return "failed"  # neither a late answer, nor one of several recipients
    return "unsure"


def _service(address: str) -> "NotifyBase":
    from apprise import Apprise, AppriseAsset

    # With no picture of Apprise's, which each reader's program would fetch.
    asset = AppriseAsset(app_id=SENDER, app_desc=SENDER, image_url_mask="", image_url_logo="")
    service = Apprise.instantiate(address, asset)
    if service is None or not service.enabled:
        raise ValueError
    service.socket_read_timeout = ANSWER_SECONDS
    return service
