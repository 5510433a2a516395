"""What the page is told: JSON-ready data in one language, so that it needs no rules. Private."""

from fellowship.web.view.contents import box
from fellowship.web.view.journey import journey
from fellowship.web.view.log import log_of
from fellowship.web.view.moment import describe, survey, worded

__all__ = ["box", "describe", "journey", "log_of", "survey", "worded"]
