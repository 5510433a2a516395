"""Each date's deal, which every copy of the game works out alike. See docs/record.md."""

from fellowship.daily.deals import FIRST_DAY, Deal, deal_of, difficulty_of, is_today
from fellowship.daily.pacing import Stage, play_turn

__all__ = ["FIRST_DAY", "Deal", "Stage", "deal_of", "difficulty_of", "is_today", "play_turn"]
