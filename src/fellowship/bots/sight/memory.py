"""A play changes little, so most parts of a position's description have been worked out before."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property, wraps
from inspect import signature
from operator import itemgetter
from typing import Any, Final, TypeVar, cast

from fellowship.bots.sight import packing as k
from fellowship.bots.sight.atlas import Table
from fellowship.bots.sight.brief import Brief

Part = TypeVar("Part", bound=Callable[..., Any])

# The runs of a packed position that a part may depend on.
RESERVES: Final = slice(k.ARMY_SUPPLY, k.SHADOW_AT)
HOSTS: Final = slice(k.SHADOW_AT, k.TROOPS_AT)
FORCES: Final = slice(k.SHADOW_AT, k.WHERE)  # both sides' troops, and the Nazgûl
FLIGHTS: Final = slice(k.NAZGUL_IN, k.WHERE)
FIGURES: Final = slice(k.WHERE, k.PURSE)
PURSES: Final = slice(k.PURSE, k.HAND_SIZE)
GOODS: Final = slice(k.PURSE, k.MARK_COUNT)  # purses and cards
SITES: Final = slice(k.SITE_AT, k.DONE)
GAZE: Final = slice(k.EYE, k.EYE + 1)


class FixedBrief(Brief):
    """One that will not change, so that what follows from it can be kept."""

    @cached_property
    def memory(self) -> dict[object, tuple[Any, dict[int, float]]]:
        return {}


def remembered(*runs: slice) -> Callable[[Part], Part]:
    """For a function of `p`, `brief` and more, that reads only these runs of `p`.

    If it takes the features `x` last, it must not read what another part has put there.
    """
    read = itemgetter(*runs)

    def decorate(part: Part) -> Part:
        fills = "x" in signature(part).parameters

        @wraps(part)
        def recall(p: Table, brief: Brief, *more: Any) -> Any:
            if type(brief) is not FixedBrief:
                return part(p, brief, *more)
            given = more[:-1] if fills else more
            key = (part, read(p), *[tuple(a) if type(a) is list else a for a in given])
            if not (known := brief.memory.get(key)):
                added: dict[int, float] = defaultdict(float)
                result = part(p, brief, *given, added) if fills else part(p, brief, *given)
                known = brief.memory[key] = result, added
            if fills:
                x = more[-1]
                for slot, amount in known[1].items():
                    x[slot] += amount
            return known[0]

        return cast("Part", recall)

    return decorate
