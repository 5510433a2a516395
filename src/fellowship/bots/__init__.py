"""Computer players."""

from typing import Final

from fellowship.bots.base import Bot, RandomBot
from fellowship.engine.errors import unknown

__all__ = ["BOTS", "Bot", "make_bot"]

BOTS: Final[dict[str, type[Bot]]] = {"random": RandomBot}


def make_bot(name: str, seed: int | None = None) -> Bot:
    """The computer player of this name. Raises `ValueError` if there is none."""
    if name not in BOTS:
        raise ValueError(unknown("bot", name, BOTS))
    return BOTS[name](seed)
