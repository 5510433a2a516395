"""The fourteen events, by what they work on."""

from fellowship.cards.events import aid, journeys, war

__all__ = ["aid", "journeys", "war"]
