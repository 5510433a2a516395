"""What the routes of one running server share."""

from fellowship.table.clerk import Clerk
from fellowship.table.daily import Dealer
from fellowship.table.hall import Hall
from fellowship.table.partner import Partner
from fellowship.table.pool import Pool
from fellowship.web.caches import TableCaches
from fellowship.web.host import Gate, Herald
from fellowship.web.rates import Throttle
from fellowship.web.settings import Settings


class Site:
    def __init__(
        self, settings: Settings, clerk: Clerk, pool: Pool, gate: Gate | None, herald: Herald | None
    ) -> None:
        limits = settings.limits
        self.settings = settings
        self.limits = limits
        self.hall = Hall(clerk, settings.patience, limits.games)
        self.pool = pool
        self.gate = gate
        self.partner = Partner(self.pool, settings.patience)
        self.hall.listeners.append(self.partner.hear)
        self.dealer = Dealer(self.hall, pool)
        self.herald = herald
        if herald:
            self.hall.listeners.append(herald.hear)
        self.caches = TableCaches()
        self.requests = Throttle(limits.requests)
        self.new_games = Throttle(limits.new_games)
        self.programs_games = Throttle(limits.programs_games)
        self.remarks = Throttle(limits.remarks)
        self.sockets: list[str | None] = []  # the address of each; None if no limit binds it

    @property
    def shared(self) -> bool:
        """Whether other computers can reach it just now."""
        return self.settings.shared or bool(self.gate and self.gate.address)
