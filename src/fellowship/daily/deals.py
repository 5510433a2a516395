"""From a date to its set-up and luck, by hashing alone."""

import hashlib
import json
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache
from importlib.resources import files
from itertools import count
from typing import Final, NamedTuple

from fellowship import InvalidSetup, insight
from fellowship.content.figures import DIFFICULTIES
from fellowship.content.ids import RING
from fellowship.history import Chronicle, Setup

_TABLE: Final = tomllib.loads((files(__package__) / "deals.toml").read_text(encoding="utf-8"))
FIRST_DAY: Final[date] = _TABLE["cards"][0]["since"]
PLAYERS: Final = 2
# The world's clocks, and an hour more each way for those that are set wrong.
_BEHIND, _AHEAD = timedelta(hours=13), timedelta(hours=15)


class Deal(NamedTuple):
    day: date
    setup: Setup
    # Differs if another version deals this date otherwise, as it must once it has a new event.
    code: str


def is_today(day: date) -> bool:
    """Somewhere on earth: the player's date need not be the server's."""
    now = datetime.now(UTC)
    return (now - _BEHIND).date() <= day <= (now + _AHEAD).date()


def difficulty_of(day: date) -> str:
    return str(_TABLE["week"][day.weekday()])


@lru_cache(maxsize=16)
def deal_of(day: date) -> Deal:
    for attempt in count():
        with suppress(InvalidSetup):  # the objectives need characters that these seats cannot hold
            dealt = Chronicle.new(_setup(day, attempt))
            break
    facts = json.dumps([dealt.position, dealt.luck, insight.all_events()], sort_keys=True)
    return Deal(day, dealt.setup, _hashed(facts).hex()[:4].upper())


def _setup(day: date, attempt: int) -> Setup:
    def drawn(purpose: str, cards: Iterable[str]) -> list[str]:
        return sorted(cards, key=lambda card: _hashed(f"{day} {attempt} {purpose} {card}"))

    def known(kind: str) -> list[str]:
        return [card for cards in _TABLE["cards"] if cards["since"] <= day for card in cards[kind]]

    level, needs = difficulty_of(day), insight.characters_needed()
    objectives = drawn("objective", known("objectives"))[: DIFFICULTIES[level].objectives - 1]
    needed, size = {needs[name] for name in (RING, *objectives)}, insight.seat_sizes()[PLAYERS]
    cast = sorted(drawn("character", known("characters")), key=lambda who: who not in needed)
    seated = drawn("seat", cast[: PLAYERS * size])
    return Setup(
        PLAYERS,
        level,
        seed=int.from_bytes(_hashed(f"{day} luck")[:6]),
        objectives=objectives,
        characters=[seated[at : at + size] for at in range(0, len(seated), size)],
        secret_seed=True,
    )


def _hashed(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()
