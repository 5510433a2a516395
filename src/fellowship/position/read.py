"""Position to state, refusing what the box could not show."""

from collections.abc import Iterable
from typing import Final

from fellowship.content.decks import BACK_OF, DARKENINGS
from fellowship.content.figures import (
    DEALS,
    DIFFICULTIES,
    MOST_HOPE,
    NAZGUL,
    PIECES,
    START_HOPE,
    THREAT_RATES,
)
from fellowship.content.ids import FRODO, SHADOW, SYMBOLS, CharacterId, PlayerCard
from fellowship.engine.allowance import MAIN_ACTIONS
from fellowship.engine.cast import Cast, cast_of
from fellowship.engine.decks import Layer, Pile, PlayerDeck, even_piles
from fellowship.engine.errors import Complaint, unknown
from fellowship.engine.lineup import seat_size
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.engine.setup import first_in_row, unseen_deck
from fellowship.engine.state import SHADOW_PHASE, State
from fellowship.position.field import Field
from fellowship.position.pending import read_pending

KEYS: Final = (
    "hope", "threat", "difficulty", "eye", "nazgul", "shadow", "troops", "sites", "characters",
    "away", "objectives", "player_discard", "shadow_discard", "player_deck", "players", "turn",
    "events_in_deck", "progress", "player_deck_top", "skies_darken_seen", "shadow_deck",
    "shadow_removed", "roll", "pending",
)  # fmt: skip
TURN_KEYS: Final = (
    "player", "phase", "actions", "acting", "solo", "shadow_cards_left", "shut_out",
    "free_actions", "used", "flipped", "sealed",
)  # fmt: skip
MOST_FREE_ACTIONS: Final = 9


def read_position(data: object) -> State:
    position = Field(data).only(KEYS)
    cast = _cast(position)
    difficulty = position["difficulty"].id("difficulty", "introductory")
    threat = position["threat"].number(0, len(THREAT_RATES) - 1, 0)
    to_come = DIFFICULTIES[difficulty].skies_darken - threat
    state = State(cast, difficulty, _player_deck(position, to_come))
    state.threat = threat
    state.hope = position["hope"].number(0, MOST_HOPE, START_HOPE)
    _read_board(state, position)
    _read_characters(state, position)
    _read_belongings(state, position)
    _read_shadow_cards(state, position)
    _read_turn(state, position["turn"].only(TURN_KEYS))
    _count_supply(state, position)
    read_pending(state, position)
    return state


def _each_once(lists: Iterable[tuple[Field, str]]) -> list[str]:
    """The ids in these lists, each of its own kind; none may come twice."""
    seen: dict[str, str] = {}
    for field, kind in lists:
        for name in field.ids(kind):
            if name in seen:
                field.fail(Complaint("duplicate", id=name, field=seen[name]))
            seen[name] = field.path
    return list(seen)


def _cast(position: Field) -> Cast:
    players = [each.only(("characters", "hand", "tokens")) for each in position["players"].items()]
    if len(players) not in DEALS:
        position["players"].fail(Complaint("player-count", most=max(DEALS), count=len(players)))
    if FRODO not in _each_once((player["characters"], "character") for player in players):
        position["players"].fail(Complaint("frodo-unseated", who=FRODO))
    seats = tuple(player["characters"].ids("character") for player in players)
    for player, seat in zip(players, seats, strict=True):
        if not 1 <= len(seat) <= (most := seat_size(len(seats))):
            player["characters"].fail(Complaint("character-count", most=most))
    statuses = {
        name: each.id("status") for name, each in position["objectives"].entries("objective")
    }
    return cast_of(seats, statuses, [name for name in statuses if statuses[name] == "done"])


def _read_board(state: State, position: Field) -> None:
    state.eye = position["eye"].id("region")
    state.nazgul = position["nazgul"].counts("region", NAZGUL)
    if (nazgul := sum(state.nazgul.values())) > NAZGUL:
        position["nazgul"].fail(Complaint("too-many-nazgul", count=nazgul, most=NAZGUL))
    state.shadow = position["shadow"].counts("location", PIECES[SHADOW])
    for location, armies in position["troops"].entries("location"):
        if troops := _bag(armies, "army"):
            state.troops[location] = troops
    for location, site in position["sites"].entries("location"):
        state.havens -= {location}
        state.strongholds -= {location}
        if site.id("site") == "haven":
            state.havens |= {location}
        else:
            state.strongholds |= {location}


def _bag(field: Field, kind: str) -> tuple[str, ...]:
    counts = {piece: count.number(0, PIECES[piece]) for piece, count in field.entries(kind)}
    return tuple(piece for piece in sorted(counts) for _ in range(counts[piece]))


def _member(state: State, field: Field) -> CharacterId:
    who = field.id("character")
    if who not in state.cast.seat_of:
        field.fail(Complaint("unseated", who=who))
    return who


def _read_characters(state: State, position: Field) -> None:
    placed = {
        _member(state, Field(who, at.path)): at.id("location")
        for who, at in position["characters"].entries("character")
    }
    away = [_member(state, field) for field in position["away"].items()]
    for who in away:
        if who in placed:
            position["away"].fail(Complaint("not-away", who=who))
        if not CHARACTERS[who].may_leave:
            position["away"].fail(Complaint("never-away", who=who))
    state.where = {
        who: placed.get(who, CHARACTERS[who].start) for who in state.cast.seat_of if who not in away
    }


def _read_belongings(state: State, position: Field) -> None:
    players = position["players"].items()
    state.hands = [player["hand"].ids("player card") for player in players]
    state.tokens = [_bag(player["tokens"], "symbol") for player in players]
    state.player_discard = position["player_discard"].ids("player card")
    marks = {}
    for name, field in position["progress"].entries("objective"):
        possible = OBJECTIVES[name].possible_marks
        if name not in state.cast.objectives:
            field.fail(Complaint("not-in-play", id=name))
        for item in field.items():
            if item.value not in possible:
                item.fail(unknown("mark", item.value, possible))
        if notes := field.ids("mark"):
            marks[name] = notes
    state.marks = marks


def _player_deck(position: Field, darkenings_to_come: int) -> PlayerDeck:
    players = position["players"].items()
    top: tuple[PlayerCard, ...] = position["player_deck_top"].ids("player card")
    seen = _each_once(
        [
            *((player["hand"], "region card or event") for player in players),
            (position["player_discard"], "region card or event"),
            (position["player_deck_top"], "player card"),
            (position["skies_darken_seen"], "Skies Darken card"),
        ]
    )
    deck = unseen_deck(len(players), set(seen), 0)
    slots = position["events_in_deck"].number(0, len(EVENT_CARDS), deck.event_slots)
    slots = min(slots, len(deck.events))
    field = position["player_deck"]
    if field.given:
        piles = tuple(pile for pile in map(_pile, field.items()) if pile.cards)
    else:
        in_piles = darkenings_to_come - sum(card in DARKENINGS for card in top)
        piles = even_piles(len(deck.region_cards) + slots, in_piles)
    dark = sum(pile.skies_darken for pile in piles)
    if dark > len(deck.darkenings):
        field.fail(Complaint("too-many-darkenings", count=dark, most=len(deck.darkenings)))
    ordinary = sum(pile.cards for pile in piles) - dark
    if ordinary > (unseen := len(deck.region_cards) + len(deck.events)):
        field.fail(Complaint("too-many-cards", count=ordinary, most=unseen))
    slots = max(slots, ordinary - len(deck.region_cards))
    return deck._replace(top=top, piles=piles, event_slots=slots)


def _pile(field: Field) -> Pile:
    dark = field.only(Pile._fields)["skies_darken"].flag()
    return Pile(field["cards"].number(int(dark), 99), dark)


def _read_shadow_cards(state: State, position: Field) -> None:
    layers = [layer.only(Layer._fields) for layer in position["shadow_deck"].items()]
    piles = (position["shadow_discard"], position["shadow_removed"], position["turn"]["flipped"])
    listed = _each_once((f, "shadow card") for f in (*piles, *(layer["cards"] for layer in layers)))
    state.shadow_discard, state.shadow_removed, state.flipped = (
        pile.ids("shadow card") for pile in piles
    )
    if len(state.shadow_removed) + len(state.flipped) > len(BACK_OF) // 2:
        position["shadow_removed"].fail(Complaint("too-few-shadow-cards"))
    rest = tuple(sorted(BACK_OF.keys() - set(listed)))
    deck = [
        Layer(
            tuple(sorted(layer["cards"].ids("shadow card"))),
            layer["back"].id("back") if layer["back"].given else None,
        )
        for layer in layers
    ]
    bottom = deck.pop() if deck and not deck[-1].cards else Layer(())
    state.shadow_deck = tuple(each for each in (*deck, Layer(rest, bottom.back)) if each.cards)


def _read_turn(state: State, turn: Field) -> None:
    def member(key: str) -> CharacterId | None:
        return _member(state, turn[key]) if turn[key].given else None

    def counts(key: str, most: int) -> dict[CharacterId, int]:
        found = turn[key].counts("character", most)
        return {_member(state, Field(who, turn[key].path)): found[who] for who in found}

    state.player = turn["player"].number(0, len(state.hands) - 1, 0)
    state.phase = turn["phase"].id("phase", state.phase)
    state.actions = counts("actions", MAIN_ACTIONS)
    state.free_actions = counts("free_actions", MOST_FREE_ACTIONS)
    state.acting = member("acting") or next(reversed(state.actions), None)
    earlier = (who for who in state.actions if who != state.acting)
    state.shut_out = member("shut_out") or next(earlier, None)
    state.solo = member("solo") or first_in_row(state.cast)
    if state.solo and (state.solo == FRODO or not state.is_solo):
        turn["solo"].fail(Complaint("marker"))
    state.used = turn["used"].ids("once-a-turn ability")
    state.sealed = turn["sealed"].id("player card") if turn["sealed"].given else None
    left = turn["shadow_cards_left"].number(0, max(THREAT_RATES), state.threat_rate)
    state.shadow_cards_left = left if state.phase == SHADOW_PHASE else 0


def _count_supply(state: State, position: Field) -> None:
    state.supply = state.counted_supply()
    for piece, left in state.supply.items():
        if left < 0:
            key = "players" if piece in SYMBOLS else SHADOW if piece == SHADOW else "troops"
            position[key].fail(
                Complaint(
                    "too-many-pieces",
                    count=PIECES[piece] - left,
                    piece=piece,
                    what="tokens" if piece in SYMBOLS else "troops",
                    most=PIECES[piece],
                )
            )
