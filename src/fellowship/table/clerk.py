"""The way to store that the application is given."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from fellowship.table.store import Store

P = ParamSpec("P")
T = TypeVar("T")


class Clerk(Protocol):
    async def run(
        self, job: Callable[Concatenate[Store, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Have a method of `Store` called, after those that were asked for before it.

        Raises `Refusal("storage")` if the database fails.
        """
