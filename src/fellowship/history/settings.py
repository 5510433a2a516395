"""What the players have said about when play goes on without them."""

from dataclasses import dataclass
from typing import Literal

Stop = Literal["always", "danger", "never"]
Pace = Literal["slow", "normal", "fast", "instant"]


@dataclass(frozen=True)
class Settings:
    """They travel with a save or a branch, so that nothing moves there that would have waited."""

    stop: Stop = "danger"
    pace: Pace = "normal"  # the computer's
    computer_paused: bool = False
    computer_harder: bool = False  # it thinks harder
