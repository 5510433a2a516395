"""What the routes of one running server share."""

import asyncio

from fellowship.table.hall import Hall
from fellowship.table.partner import Partner
from fellowship.table.pool import Pool
from fellowship.table.store import Store
from fellowship.web.caches import TableCaches
from fellowship.web.rates import Throttle
from fellowship.web.settings import Settings


class Site:
    def __init__(self, settings: Settings) -> None:
        limits = settings.limits
        self.settings = settings
        self.limits = limits
        self.hall = Hall(Store(settings.data), settings.patience, limits.games)
        self.pool = Pool()
        self.partner = Partner(self.pool, settings.patience)
        self.hall.listeners.append(self.partner.hear)
        self.caches = TableCaches()
        self.requests = Throttle(limits.requests)
        self.new_games = Throttle(limits.new_games)
        self.remarks = Throttle(limits.remarks)
        self.sockets: list[str | None] = []  # the address of each; None for this computer
        self.importing = asyncio.Lock()  # checking a save is costly, so one at a time
