"""The thirteen characters, by people."""

from fellowship.cards.characters import elves, gandalf, gimli, gollum, gondor, hobbits, rohan

__all__ = ["elves", "gandalf", "gimli", "gollum", "gondor", "hobbits", "rohan"]
