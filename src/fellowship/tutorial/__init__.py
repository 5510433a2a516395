"""The tutorial's chapters: positions for the real engine, with scripted moves and luck. Private."""

from fellowship.tutorial.chapters import CHAPTERS, Chapter, OffScript, Standing

__all__ = ["CHAPTERS", "Chapter", "OffScript", "Standing"]
