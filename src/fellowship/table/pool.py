"""The way to think that the application is given."""

import pickle
import traceback
from collections.abc import Callable, Hashable
from typing import Any, Protocol, TypeVar

T = TypeVar("T")


class Pool(Protocol):
    async def run(
        self, owner: Hashable, function: Callable[..., T], *args: Any, background: bool = False
    ) -> T:
        """Call a function where it holds up no table. Cancelling the caller cancels the job.

        The function, its arguments and its result must pickle. Owners take turns, and background
        jobs give way to the others. Raises `Refusal` if there is too much to do or the job fails.
        """


def outcome(call: bytes) -> bytes:
    """The far end of a pool: a pickled call's result, or its traceback, pickled."""
    try:
        function, args = pickle.loads(call)
        return pickle.dumps((function(*args), None))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))
