"""A chronicle as JSON data, and back. Reading trusts nothing: see docs/saves.md for the format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any, Final, get_args

from fellowship.content.figures import DEALS, SCENARIOS
from fellowship.engine.errors import Complaint, InvalidPosition, unknown
from fellowship.engine.events import EVENTS
from fellowship.engine.luck import STREAMS
from fellowship.engine.moves import SEAT_FIELDS, VERBS
from fellowship.engine.state import State
from fellowship.game import Game, state_of
from fellowship.history.chronicle import Chronicle
from fellowship.history.entries import EDIT, Entry, Position, difference, rewound
from fellowship.history.labels import LONGEST_NAME, MOST_FORMER_NAMES, label
from fellowship.history.limits import MOST_ENTRIES, MOST_EVENTS_AT_ONCE, Length
from fellowship.history.settings import Pace, Settings, Stop
from fellowship.history.setup import LARGEST_SEED, Setup
from fellowship.position import read_position, write_position
from fellowship.position.field import Field, known_ids
from fellowship.position.pending import LARGEST_COUNT, hints, read_value

APPLICATION: Final = "fellowship"
FORMAT: Final = 1
LONGEST_MOVE: Final = 200

_KEYS: Final = (
    "application", "format", "title", "names", "computers", "setup", "luck", "position", "history",
    "settings", "former_names",
)  # fmt: skip
# The kinds of id that a move's field may hold, where its name does not say.
_KINDS: Final = {
    "card": ("player card", "shadow card"),
    "cost": ("symbol",),
    "destination": ("location", "region"),
    "faces": ("face",),
    "origin": ("location", "region"),
    "partner": ("character",),
    "result": ("face", "back", "player card", "shadow card", "character"),
}


def write_document(chronicle: Chronicle, with_luck: bool) -> dict[str, Any]:
    luck = chronicle.luck if with_luck else None
    former = [{"until": until, "names": names} for until, names in chronicle.former_names]
    return {
        "application": APPLICATION,
        "format": FORMAT,
        "title": chronicle.title,
        "names": chronicle.names,
        **({"former_names": former} if former else {}),
        "computers": chronicle.computers,
        **({} if chronicle.settings == Settings() else {"settings": asdict(chronicle.settings)}),
        "setup": asdict(chronicle.setup if with_luck else chronicle.setup.public()),
        "luck": luck and [f"{stream:016x}" for stream in luck],
        "position": chronicle.position,
        "history": chronicle.entries,
    }


def counted(document: dict[str, Any]) -> Length:
    """The history's entries and events, at a glance: reading them takes far longer."""
    entries = history if isinstance(history := document.get("history"), list) else []
    lists = (entry.get("events") for entry in entries if isinstance(entry, dict))
    events = [len(each) for each in lists if isinstance(each, list)]
    return Length(len(entries), sum(events), max(events, default=0))


def read_document(document: dict[str, Any]) -> Chronicle:
    """Raises `InvalidPosition`, whose message starts with the field at fault."""
    Field(document, "save").only(_KEYS)
    save = Field(document)
    position = save["position"].required().table()
    with _inside(save["position"]):
        game = Game.from_position(position, manual_chance=True)
    players = len(state_of(game).hands)
    chronicle = Chronicle.resume(
        _setup(save["setup"], players),
        game.position(),
        _luck(save["luck"]),
        _history(save["history"], game),
        save["title"].text(),
        [name.text() for name in save["names"].items(players)],
    )
    seats = {seat.number(0, players - 1) for seat in save["computers"].items()}
    chronicle.computers = sorted(seats)
    chronicle.settings = _settings(save["settings"])
    chronicle.former_names = [
        _former_names(each, chronicle) for each in save["former_names"].items(MOST_FORMER_NAMES)
    ]
    return chronicle


@contextmanager
def _inside(field: Field) -> Iterator[None]:
    """A position's faults are told after the field that holds it."""
    try:
        yield
    except InvalidPosition as error:
        field.fail(error.complaint)


def _setup(setup: Field, players: int) -> Setup:
    setup.required().only([each.name for each in fields(Setup)])
    if setup["players"].number(1, max(DEALS)) != players:
        setup.fail(Complaint("other-players"))
    scenario, seed = setup["scenario"], setup["seed"]
    if scenario.given and scenario.word() not in SCENARIOS:
        scenario.fail(unknown("scenario", scenario.value, SCENARIOS))
    objectives, seats = setup["objectives"], setup["characters"]
    return Setup(
        players=players,
        difficulty=setup["difficulty"].id("difficulty"),
        scenario=scenario.value,
        seed=seed.number(-LARGEST_SEED, LARGEST_SEED) if seed.given else None,
        objectives=list(objectives.ids("objective")) if objectives.given else None,
        characters=[list(seat.ids("character")) for seat in seats.items()] if seats.given else None,
        manual_chance=setup["manual_chance"].flag(),
        secret_seed=setup["secret_seed"].flag(),
        from_position=setup["from_position"].flag(),
    )


def _former_names(former: Field, chronicle: Chronicle) -> tuple[int, list[str]]:
    former.only(("until", "names"))
    names = [label(name.text(), LONGEST_NAME) for name in former["names"].items(chronicle.players)]
    names += [""] * (chronicle.players - len(names))
    return former["until"].number(0, len(chronicle.entries)), names


def _settings(settings: Field) -> Settings:
    settings.only([each.name for each in fields(Settings)])
    return Settings(
        stop=_one_of(settings["stop"], get_args(Stop), Settings.stop),
        pace=_one_of(settings["pace"], get_args(Pace), Settings.pace),
        computer_paused=settings["computer_paused"].flag(),
        computer_harder=settings["computer_harder"].flag(),
    )


def _one_of(field: Field, choices: Sequence[str], default: str) -> Any:
    if field.given and field.value not in choices:
        field.fail(unknown("value", field.value, choices))
    return field.value or default


def _luck(luck: Field) -> list[int] | None:
    if not luck.given:
        return None
    streams = [stream.text() for stream in luck.items()]
    if len(streams) != STREAMS or not all(re.fullmatch("[0-9a-f]{16}", s) for s in streams):
        luck.fail(Complaint("luck", count=STREAMS))
    return [int(stream, 16) for stream in streams]


def _history(history: Field, game: Game) -> list[Entry]:
    """Walk back through every position. None is played on, as the rules may since have changed."""
    state, after = state_of(game), game.position()
    entries = []
    for entry in reversed(history.required().items(MOST_ENTRIES)):
        field = entry.only(Entry.__annotations__)["before"].required()
        before = rewound(after, dict(field.table()))
        with _inside(field):
            before = write_position(read_position(before))
        if len(before["players"]) != len(state.hands):
            field.fail(Complaint("other-players"))
        entries.append(_entry(entry, state, difference(before, after)))
        after = before
    return entries[::-1]


def _entry(entry: Field, state: State, before: Position) -> Entry:
    verb, seat = entry["verb"].word(), entry["seat"]
    if verb != EDIT and verb not in VERBS:
        entry["verb"].fail(unknown("verb", verb, VERBS))
    names = VERBS.get(verb, ())
    arguments = entry["fields"].only(names)
    return Entry(
        text=label(entry["text"].required().text(), LONGEST_MOVE),
        seat=seat.number(0, len(state.hands) - 1) if seat.given else None,
        verb=verb,
        fields={name: _argument(name, arguments[name], state) for name in names},
        events=[_event(event, state) for event in entry["events"].items(MOST_EVENTS_AT_ONCE)],
        reveals=entry["reveals"].flag(),
        opens=entry["opens"].flag(),
        before=before,
    )


def _argument(name: str, field: Field, state: State) -> int | str | list[str]:
    if name in SEAT_FIELDS:
        return field.number(0, len(state.hands) - 1)
    if name in ("count", "dice"):
        return field.number(0, LARGEST_COUNT)
    kinds = _KINDS.get(name, (name,))
    if name in ("cost", "faces"):
        return list(field.ids(kinds[0]))
    return field.id(next((kind for kind in kinds if field.word() in known_ids()[kind]), kinds[0]))


def _event(event: Field, state: State) -> dict[str, Any]:
    kind = event["kind"].word()
    if kind not in EVENTS:
        event["kind"].fail(unknown("event", kind, EVENTS))
    declared: type = EVENTS[kind]
    event.only(("kind", *hints(declared)))
    values = {name: read_value(hint, event[name], state) for name, hint in hints(declared).items()}
    return EVENTS[kind](**values).as_dict()
