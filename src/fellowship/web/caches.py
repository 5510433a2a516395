"""What is worked out for a table and kept for as long as that table is in memory."""

from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from fellowship.table.table import Table

T = TypeVar("T")


class TableCaches:
    def __init__(self) -> None:
        self._kinds: dict[type, WeakKeyDictionary[Table, Any]] = {}

    def of(self, kind: type[T]) -> WeakKeyDictionary[Table, T]:
        """Each table's one object of this kind. It must not refer to its table."""
        return self._kinds.setdefault(kind, WeakKeyDictionary())
