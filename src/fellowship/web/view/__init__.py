"""What the page is told: JSON-ready data in one language, so that it needs no rules. Private."""

from fellowship.web.view.contents import Box, box
from fellowship.web.view.journey import JourneyShown, journey
from fellowship.web.view.log import Entry, Log, log_of
from fellowship.web.view.moment import Survey, View, describe, survey, worded

__all__ = [
    "Box",
    "Entry",
    "JourneyShown",
    "Log",
    "Survey",
    "View",
    "box",
    "describe",
    "journey",
    "log_of",
    "survey",
    "worded",
]
