"""The game in a terminal. `session` runs it; the other modules draw it."""

from enum import StrEnum


class Stop(StrEnum):
    """When play waits before a card is drawn or flipped, for those who could act first."""

    ALWAYS = "always"
    DANGER = "danger"
    NEVER = "never"
