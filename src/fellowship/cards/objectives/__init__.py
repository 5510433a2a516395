"""The twenty-four objectives, by the part of the story that they tell."""

from fellowship.cards.objectives import elves, gondor, north, quest, rohan

__all__ = ["elves", "gondor", "north", "quest", "rohan"]
