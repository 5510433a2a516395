"""`Wording`: moves, prompts, events and progress, put into one language's words."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final

from fellowship.engine.abilities import ABILITIES
from fellowship.engine.dice import Reroll
from fellowship.engine.moves import SEAT_FIELDS
from fellowship.text.cards import CardText, card_text, figures_of
from fellowship.text.catalogue import Catalogue
from fellowship.text.compiled import compile_messages
from fellowship.text.reference import Entry, entries, entry_index

if TYPE_CHECKING:
    from fellowship.engine.plugs import Part
    from fellowship.insight import Prompt

Fields = Mapping[str, Any]
Names = Sequence[str | None] | None

# The moves that only end a choice, and so add nothing to the labels of its other moves.
UNSAID: Final = frozenset({"set_out", "done"})

_SEATS: Final = SEAT_FIELDS | {"seat"}
# The fields whose value may pick a more exact message, as in `event-hope_lost-search`.
_TELLING: Final = ("outcome", "ability", "objective", "cause", "roll")
# Causes that the line before has always made plain.
_EVIDENT: Final = frozenset(
    {"travel", "muster", "prepare", "battle", "advance", "reinforce", "show_valor"}
)
_REROLLS: Final = frozenset(
    {"tom_bombadil", *(id for id, it in ABILITIES.items() if isinstance(it, Reroll))}
)
_FOLLOWING_AN_ABILITY: Final = frozenset({"card_discarded", "token_spent", "dice_changed"})
# Actions whose outcome is told by an event that names who acted.
_TOLD_BY_OUTCOME: Final = frozenset({"travel", "shadowfax", "capture"})
# Some cards' names end a sentence themselves.
_SPARE_STOP: Final = re.compile(r"(?:(?<=!)|(?<=!”))\.$")


class Wording(Catalogue):
    """`players` are the names by seat; a seat without one is "Player 2"."""

    def player(self, seat: int, players: Names = None) -> str:
        name = players[seat] if players and seat < len(players) else None
        return name or self.text("form-player", number=seat + 1)

    def card(self, card: str) -> CardText:
        return card_text(self, card)

    def move(
        self,
        verb: str,
        fields: Fields,
        prompt: Prompt | None = None,
        players: Names = None,
        *,
        bare: bool = False,
    ) -> str:
        """A button's label. An ability's begins with who uses it, unless it is `bare`.

        With the fields of `insight.label_fields` it says more than with the move's own.
        """
        args = self._named({**prompt.fields, **fields} if prompt else fields, players)
        exact = f"move-{prompt.kind}-{verb}" if prompt else ""
        key = exact if self.has(exact) else f"move-{verb}"
        if variant := fields.get("variant"):
            key += f"-{variant}"
        label = self._quoting(key, args)
        if verb in ABILITIES and not bare:
            return self.text("move-by", character=fields["character"], label=label)
        return label

    def told(
        self,
        verb: str,
        fields: Fields,
        prompt: Prompt | None = None,
        players: Names = None,
        seat: int | None = None,
    ) -> str:
        """A move that was made, for a history: its label, after the name of who made it."""
        label = self.move(verb, fields, prompt, players)
        if seat is None:
            return label
        return self.text("move-told", player=self.player(seat, players), label=label)

    def prompt(self, prompt: Prompt, players: Names = None) -> str:
        """What is wanted now."""
        args = self._named({"player": prompt.seat or 0, **prompt.fields, **prompt.facts}, players)
        return self._quoting(self._most_exact(f"prompt-{prompt.kind}", prompt.fields), args)

    def event(self, event: Fields, players: Names = None) -> str | None:
        """A line of the log. None if the event adds nothing, or is of a kind unknown here."""
        kind = event.get("kind")
        # The loss of the last hope has already said why the game ended.
        cause = None if kind == "game_ended" else event.get("cause")
        general = f"event-{kind}"
        if not self.has(general) or event.get("ability") in _TOLD_BY_OUTCOME:
            return None
        key = self._most_exact(f"{general}{_variant(event)}", event)
        try:
            what = self._quoting(key, self._named(event, players))
        except ValueError:  # stored by a version whose fields differ
            return None
        announced = cause in ABILITIES and kind in _FOLLOWING_AN_ABILITY
        if not cause or cause in _EVIDENT or announced or key.endswith(f"-{cause}"):
            line = self.text("event-sentence", what=what)
        else:
            line = self.text("event-sentence-with-cause", what=what, cause=cause)
        return _SPARE_STOP.sub("", line)

    def part(self, part: Part) -> str:
        """How far along one part of an objective is."""
        key = f"part-{part.kind}"
        if part.kind == "occupied" and part.subject:
            key += "-by"
        return self._quoting(key, part._asdict())

    def obstacle(self, reason: str, action: str | None = None) -> str:
        """Why an action is not open."""
        exact = f"obstacle-{reason}-{action}"
        if self.has(exact):
            return self._quoting(exact, {})
        if reason == "cost" and action in ABILITIES and ABILITIES[action].cost:
            return self.text("obstacle-price", cost=ABILITIES[action].cost)
        return self._quoting(f"obstacle-{reason}", {})

    def compiled(self, prefixes: Sequence[str] | None = None) -> dict[str, Any]:
        """The messages with these prefixes, for the page; by default, all that it can need."""
        return compile_messages(self, None if prefixes is None else tuple(prefixes))

    def reference(self) -> list[Entry]:
        """The rules, every card and the disputed facts, in reading order."""
        return list(self._reference)

    def entry_for(self, subject: str) -> str | None:
        """The id of the entry that explains a term, card, ability, verb or kind of prompt."""
        return entry_index().get(subject)

    @cached_property
    def _reference(self) -> list[Entry]:
        return entries(self)

    def _quoting(self, key: str, args: Fields) -> str:
        """A message in a card's own file may quote that card's figures."""
        figures = figures_of(self.card_of[key]) if key in self.card_of else {}
        return self.text(key, **{**figures, **args})

    def _named(self, fields: Fields, players: Names) -> dict[str, Any]:
        return {
            name: self.player(value, players) if name in _SEATS else value
            for name, value in fields.items()
        }

    def _most_exact(self, key: str, fields: Fields) -> str:
        for name in _TELLING:
            if name in fields and self.has(exact := f"{key}-{fields[name]}"):
                key = exact
        return key


def _variant(event: Fields) -> str:
    """The key's ending, for events whose fields change how they are told."""
    match event:
        case {"kind": "turn_began", "character": str()}:
            return "-solo"
        case {"kind": "travelled", "characters": []}:
            return "-troops"
        case {"kind": "travelled", "troops": [_, *_]}:
            return "-leading"
        case {"kind": "dice_changed", "added": [_, *_]}:
            return "-turned"
        case {"kind": "dice_changed", "cause": cause} if cause in _REROLLS:
            return "-rerolled"
        case {"kind": "roll_ended", "faces": []}:
            return "-empty"
    return ""
