"""A batch of positions, as one array for each thing on the table."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, TypeVar

import numpy as np

from fellowship.bots.sight.arrays import Array
from fellowship.bots.sight.atlas import ANY_ARMY, NOWHERE, REGION_AT
from fellowship.bots.sight.outlook import Outlook
from fellowship.bots.sight.packing import PACKED
from fellowship.content.ids import CharacterId

T = TypeVar("T")


class Positions:
    """Each array's last axis is the batch: `shadow[place]` has a number for every position."""

    def __init__(self, outlook: Outlook, packed: Sequence[bytes]) -> None:
        rows = np.frombuffer(b"".join(packed), PACKED)

        def field(name: str, kind: type = int) -> Array:
            values = rows[name]
            return values.transpose(*range(1, values.ndim), 0).astype(kind, order="C")

        self.outlook = outlook
        self.company = company = outlook.company
        self.size = len(rows)
        self.each = np.arange(self.size)
        self.known: dict[object, Any] = {}

        self.hope = field("hope")
        self.eye = field("eye")
        self.supply = field("supply")  # of shadow troops
        self.reserves = field("reserves")  # by army
        self.shadow = field("shadow")  # by place
        self.armies = field("armies", np.int8)  # by army, or any, and place
        self.troops: Array = self.armies[ANY_ARMY].astype(int)
        self.nazgul = field("nazgul")  # by region
        self.nazgul_over = self.nazgul.take(REGION_AT, axis=0)  # by place
        self.havens = field("havens", bool)
        self.strongholds = field("strongholds", bool)

        self.where = field("where").take(company.packed_rows, axis=0)  # by character
        self.on_board: Array = self.where != NOWHERE
        self.frodo: Array = self.where[company.frodo]
        self.with_frodo: Array = self.where == self.frodo  # he is too

        self.purses = field("purses")[: company.players]  # by seat and symbol, cards and tokens
        self.hand_sizes = field("hand_sizes")[: company.players]
        self.holders = field("holders")  # by symbol and region: the card's seat, or NOBODY
        self.events = field("events", bool)  # whether each is in a hand

        objectives = company.packed_objectives
        self.open = ~field("done", bool).take(objectives, axis=0)  # by objective
        self.marks = field("marks", np.int8).take(objectives, axis=0)
        self.marked_regions = field("marked_regions", bool)
        self.marked_armies = field("marked_armies", bool)

    def at(self, table: Array, rows: Array | int) -> Array:
        """Each position's own entries: `at(shadow, where)` is the shadow beside each character."""
        return table.take(rows * self.size + self.each)

    def place_of(self, who: CharacterId) -> Array:
        row = self.company.row.get(who)
        return np.full(self.size, NOWHERE) if row is None else self.where.take(row, axis=0)


def once(work: Callable[[Positions], T]) -> Callable[[Positions], T]:
    """Worked out once a batch, however many features ask."""

    @wraps(work)
    def recall(batch: Positions) -> T:
        if work not in batch.known:
            batch.known[work] = work(batch)
        known: T = batch.known[work]
        return known

    return recall
