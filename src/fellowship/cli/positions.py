"""The position that a command is asked about: one that was typed, or a moment of a save."""

from pathlib import Path

from fellowship.cli.errors import CommandError
from fellowship.history import Chronicle, turns_begun
from fellowship.review.turns import turns_of
from fellowship.text.phrasing import Wording
from fellowship.typed import load_game


def game_in(path: Path, turn: int | None, words: Wording) -> Chronicle:
    """As it stands, or as a turn began. It has no luck: it waits wherever a die or card is due."""
    whole, moment = moment_in(path, turn, words)
    return whole.branch(moment, manual_chance=True)


def moment_in(path: Path, turn: int | None, words: Wording) -> tuple[Chronicle, int]:
    """The whole game, with its last moment or that at which a turn began."""
    whole = load_game(path)
    moment = len(whole.entries)
    if turn is not None:
        starts = {each.number: each.start for each in turns_of(whole.entries)}
        starts.setdefault(turns_begun(whole.entries) + 1, moment)
        if turn not in starts:
            raise CommandError(
                words.text("cli-no-such-turn", path=str(path), turn=str(turn), last=max(starts))
            )
        moment = starts[turn]
    return whole, moment
