"""The legal moves as numbered choices. Alike moves share a number, which opens a further list."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final, TypeVar

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from fellowship import Move, insight
from fellowship.cli.terminal.screen import Flow
from fellowship.cli.terminal.view import SPACE, View
from fellowship.content.board import LOCATIONS, REGION_OF, REGIONS
from fellowship.content.ids import FRODO
from fellowship.odds.trial import of_trial

LONGEST_LIST: Final = 14
SUGGESTED: Final = "★"
K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Choice:
    label: Text
    moves: Sequence[Move]
    note: Text | None = None  # what stands there
    risks: Sequence[Text] = ()


@dataclass(frozen=True)
class Section:
    title: RenderableType | None
    choices: list[Choice]


class Menu:
    def __init__(self, view: View, within: Choice | None = None) -> None:
        """All the moves that are open to people, or those within one choice."""
        self._view = view
        self._prompt = insight.prompt(view.game)
        if within:
            title = Text.assemble(within.label, style="bold")
            self._sections = [Section(title, self._listed(within.moves, bare=True))]
        elif self._prompt and self._prompt.kind == "actions" and not self._is_the_computers():
            self._sections = self._by_character(view.open_moves)
        else:
            self._sections = [Section(None, self._listed(view.open_moves))]
        self.choices = [choice for section in self._sections for choice in section.choices]

    def drawn(self, suggested: str | None) -> RenderableType:
        rows: list[RenderableType] = []
        numbers = iter(range(1, len(self.choices) + 1))
        for section in self._sections:
            items = [
                (_number(next(numbers), any(m.text == suggested for m in choice.moves)), choice)
                for choice in section.choices
            ]
            rows += [section.title] if section.title else []
            rows.append(_in_rows(items) if len(self._sections) == 1 else _in_line(items))
        return Group(*rows)

    def _is_the_computers(self) -> bool:
        return self._prompt is not None and self._prompt.seat in self._view.chronicle.computers

    def _by_character(self, moves: Sequence[Move]) -> list[Section]:
        view, allowances = self._view, insight.allowances(self._view.game)
        actions = {who: insight.obstacles(view.game, who) for who in allowances}

        def actor(move: Move) -> str | None:
            who = move.fields.get("character")
            return who if move.verb in actions.get(who or "", ()) else None

        by_actor = _grouped(moves, actor)
        others = self._by_verb(by_actor.pop(None), bare=False)
        title = Text(view.say("besides"), "bold") if by_actor else None
        return [
            *(
                Section(self._actor(who, allowances[who]), self._by_verb(own, bare=True))
                for who, own in by_actor.items()
                if who
            ),
            Section(title, others),
        ]

    def _actor(self, who: str, allowance: insight.Allowance) -> RenderableType:
        view = self._view
        at = view.state.where[who]
        items = [
            Text(view.words.name(who), "bold"),
            SPACE.join([view.place(at), *view.troops(at)]),
            Text(view.say("actions-left", count=allowance.left + allowance.free), "dim"),
        ]
        return Flow(
            [*items, Text(view.say("free-travel"), "dim")] if allowance.free_travel else items
        )

    def _by_verb(self, moves: Sequence[Move], *, bare: bool) -> list[Choice]:
        choices = []
        for (verb, _), alike in _grouped(
            moves, lambda m: (m.verb, m.fields.get("character"))
        ).items():
            if len(alike) > 1 and self._view.words.has(f"name-{verb}"):
                choices.append(Choice(Text(f"{self._view.words.name(verb)}…"), alike))
            else:
                choices += [self._single(move, bare, brief=True) for move in alike]
        return choices

    def _listed(self, moves: Sequence[Move], *, bare: bool = False) -> list[Choice]:
        for key in _SPLITS if len(moves) > LONGEST_LIST else ():
            groups = _grouped(moves, key)
            loose = groups.pop(None, [])
            if len(groups) > 1 and len(groups) + len(loose) <= len(moves) * 2 // 3:
                return [self._single(move, bare) for move in loose] + [
                    self._group(name, alike) if len(alike) > 1 else self._single(alike[0], bare)
                    for name, alike in groups.items()
                    if name
                ]
        return [self._single(move, bare) for move in moves]

    def _group(self, name: str, moves: Sequence[Move]) -> Choice:
        note = SPACE.join(self._about(name))
        return Choice(Text(f"{self._view.words.name(name)}…"), moves, note)

    def _single(self, move: Move, bare: bool, *, brief: bool = False) -> Choice:
        view, prompt = self._view, self._prompt
        label = Text(view.label(move, bare=bare))
        if move.seat in view.chronicle.computers:
            label = Text(view.words.text("online-pass"))
        elif prompt and move.seat not in (None, prompt.seat):
            label.append(f" ({view.player(move.seat or 0)})", "dim")
        notes = [] if brief else self._surroundings(move)
        return Choice(label, [move], SPACE.join(notes), self._risks(move))

    def _risks(self, move: Move) -> list[Text]:
        view = self._view
        if move.probability:
            return [Text(view.percent(move.probability), "dim")]
        trial = insight.Trial(view.game, move)
        stakes = view.stakes(trial)
        frodo_travels = move.verb == "travel" and move.fields["character"] == FRODO
        if frodo_travels and insight.is_setting_out(trial.after):
            stakes.append(self._if_searched(move.fields["location"]))
        return stakes

    def _if_searched(self, destination: str) -> Text:
        """What Frodo risks by going there with nobody, and spending no Stealth."""
        view = self._view
        way = insight.Journey(view.game, FRODO, destination, insight.Wishes(risked=[destination]))
        search = of_trial(way.legs[0].made)
        when = view.say("if-searched.alone" if way.companions or way.troops else "if-searched")
        risk = view.odds(search) if search else Text(view.say("odds.no-dice"), "green")
        return Text.assemble((f"{when} ", "dim"), risk)

    def _surroundings(self, move: Move) -> list[Text]:
        """What stands where the move leads, and the toll of the way there."""
        view, fields = self._view, move.fields
        target = fields.get("destination") or fields.get("location") or fields.get("region")
        notes = self._about(target) if target else []
        if move.verb == "travel" and (toll := insight.price(view.game, move)):
            notes.append(Text(view.say("toll", cost=toll), "cyan"))
        return notes

    def _about(self, name: str) -> list[Text]:
        if name in LOCATIONS:
            return self._view.site(name) + self._view.pieces(name)
        return self._view.watchers(name) if name in REGIONS else []


def _field(name: str) -> Callable[[Move], str | None]:
    return lambda move: move.fields.get(name)


def _region(move: Move) -> str | None:
    return REGION_OF.get(move.fields.get("destination") or move.fields.get("location") or "")


# The ways to split a long list, best first.
_SPLITS: Final = (
    *map(_field, ("character", "origin", "army", "destination", "location", "partner", "symbol")),
    _region,
)


def _grouped(moves: Iterable[Move], key: Callable[[Move], K]) -> dict[K, list[Move]]:
    groups: dict[K, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return groups


def _number(number: int, suggested: bool) -> Text:
    if suggested:
        return Text(f"{SUGGESTED}{number}".rjust(3), "bold green")
    return Text(f"{number:>3}", "bold cyan")


def _in_line(items: Sequence[tuple[Text, Choice]]) -> Flow:
    named = ((SPACE.join(filter(None, (n, c.label, c.note))), c.risks) for n, c in items)
    return Flow((Text(" · ").join([name, *risks]) for name, risks in named), "  ")


def _in_rows(items: Sequence[tuple[Text, Choice]]) -> RenderableType:
    if len(items) > LONGEST_LIST:
        return _in_line(items)
    grid = Table.grid(padding=(0, 1))
    grid.add_column(no_wrap=True)
    telling = len({str(choice.note) for _, choice in items}) > 1  # not if all go to one place
    for number, choice in items:
        note = choice.note if telling else None
        label = SPACE.join(filter(None, (choice.label, note)))
        grid.add_row(number, label, Text("\n").join(choice.risks))
    return grid
