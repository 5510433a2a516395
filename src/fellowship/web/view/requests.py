"""A held request in words: what is asked, and what would come of it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, Final, NamedTuple

from typing_extensions import TypedDict

from fellowship import Game, IllegalMove, insight
from fellowship.history import EDIT, Chronicle
from fellowship.table.company import Request
from fellowship.table.consent import effects_of
from fellowship.text import LANGUAGES, wording
from fellowship.text.phrasing import UNSAID, Wording

MOST_NAMED: Final = 6  # of the moves that an undo takes back
MOST_CHOICES: Final = 12  # that are named within one of them


class Choice(NamedTuple):
    verb: str
    fields: dict[str, Any]
    prompt: insight.Prompt | None


class Action(NamedTuple):
    """What a player counts as one move: an action or a play, with its choices."""

    seat: int | None
    choices: list[Choice]


class RequestWords(TypedDict):
    moves: list[str]
    effects: list[str]
    instead: list[str]  # the effects, if the asker goes on without the absent


class RequestTold(TypedDict):
    count: int
    can_leave_behind: bool
    words: dict[str, RequestWords]  # by language


def request_told(chronicle: Chronicle, request: Request, absent: Collection[int]) -> RequestTold:
    """`absent` are the seats that the asker may go on without."""
    game, names = chronicle.game, chronicle.names
    if request.kind == "undo":
        starts = _starts(chronicle, request.steps)
        actions, count = list(_undone(chronicle, starts)), len(starts)
    else:
        actions = _held(game, request.moves)
        count = len(actions)
    trial = insight.Trial(game, *request.moves) if request.kind == "consent" else None
    rest = insight.leaving_behind(game, request.moves, absent) if trial and absent else []
    instead = insight.Trial(game, *rest) if rest else None

    def said(words: Wording) -> RequestWords:
        return {
            "moves": [_label(each, words, names, named=request.kind == "undo") for each in actions],
            "effects": list(effects_of(game, trial, words, names)) if trial else [],
            "instead": list(effects_of(game, instead, words, names)) if instead else [],
        }

    words = {lang: said(wording(lang)) for lang in LANGUAGES}
    return {"count": count, "can_leave_behind": bool(rest), "words": words}


def _held(game: Game, texts: Sequence[str]) -> list[Action]:
    game = game.copy(manual_chance=True)
    actions: list[Action] = []
    for text in texts:
        move = insight.legal_move(game, text)
        if game.at_rest or not actions:
            actions.append(Action(move.seat, []))
        actions[-1].choices.append(_choice(game, text))
        game.play(move)
    return actions


def _starts(chronicle: Chronicle, steps: int) -> list[int]:
    """The moments at which the moves begin that these last entries belong to."""
    entries = chronicle.entries
    first, *later = range(len(entries) - steps, len(entries))
    return [first, *(moment for moment in later if entries[moment]["opens"])]


def _undone(chronicle: Chronicle, starts: list[int]) -> Iterator[Action]:
    entries, positions = chronicle.entries, chronicle.positions(starts[0])
    for start, end in islice(zip(starts, [*starts[1:], len(entries)], strict=True), MOST_NAMED):
        action = Action(entries[start]["seat"], [])
        for moment in range(start, end)[:MOST_CHOICES]:
            entry = entries[moment]
            choice = Choice(entry["verb"], entry["fields"], None)
            with suppress(IllegalMove):  # a correction, or a move made under earlier rules
                choice = _choice(insight.as_it_stood(positions[moment - starts[0]]), entry["text"])
            action.choices.append(choice)
        yield action


def _choice(game: Game, text: str) -> Choice:
    move = insight.legal_move(game, text)
    return Choice(move.verb, insight.label_fields(game, move), insight.prompt(game))


def _label(action: Action, words: Wording, names: Sequence[str], *, named: bool) -> str:
    def one(choice: Choice) -> str:
        if choice.verb == EDIT:
            return words.text("online-correction")
        try:
            return words.move(*choice, names)
        except (KeyError, ValueError):  # stored by a version whose verbs or fields differ
            return words.text("online-some-move")

    first, *later = action.choices
    label = " · ".join(map(one, [first, *(each for each in later if each.verb not in UNSAID)]))
    if named and action.seat is not None:
        return words.text("move-told", player=words.player(action.seat, names), label=label)
    return label
