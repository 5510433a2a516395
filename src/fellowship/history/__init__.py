"""A game with its past, and the file that holds it. Private, but for the file's format."""

from fellowship.history.chronicle import CannotUndo, Chronicle, HistoryFull
from fellowship.history.disk import replacing
from fellowship.history.entries import EDIT, Entry, Position, turns_begun
from fellowship.history.files import (
    BadSave,
    decode_save,
    encode_save,
    load_save,
    write_save,
)
from fellowship.history.labels import LONGEST_NAME, LONGEST_TITLE, MOST_FORMER_NAMES, label
from fellowship.history.limits import LARGEST_SAVE
from fellowship.history.settings import Pace, Settings, Stop
from fellowship.history.setup import Setup

__all__ = [
    "EDIT",
    "LARGEST_SAVE",
    "LONGEST_NAME",
    "LONGEST_TITLE",
    "MOST_FORMER_NAMES",
    "BadSave",
    "CannotUndo",
    "Chronicle",
    "Entry",
    "HistoryFull",
    "Pace",
    "Position",
    "Settings",
    "Setup",
    "Stop",
    "decode_save",
    "encode_save",
    "label",
    "load_save",
    "replacing",
    "turns_begun",
    "write_save",
]
