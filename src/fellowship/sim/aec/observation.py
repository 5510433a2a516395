"""A position as a vector of small counts. Nothing is hidden from one seat that another knows."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from fellowship import insight
from fellowship.content.board import LOCATIONS, REGIONS
from fellowship.content.decks import BACK_OF, BATTLE_DIE, DARKENINGS, REGION_CARDS, SEARCH_DIE
from fellowship.content.figures import DEALS, PIECES
from fellowship.content.ids import ARMIES, BANNER, BATTLE, FLAG, ORDEAL, SEARCH, SYMBOLS
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS, OBJECTIVES
from fellowship.engine.state import ACTIONS_PHASE, DRAW_PHASE, SHADOW_PHASE, State
from fellowship.game import Game, state_of
from fellowship.sim.aec.words import ACTIONS, DECISIONS, NEW_DECISIONS, NEW_WORDS

LARGEST: Final = 127
MOST_PARTS: Final = 8
MOST_PILES: Final = 6
AGENTS: Final = tuple(f"player_{number}" for number in sorted(DEALS))

_CHARACTERS, _OBJECTIVES = sorted(CHARACTERS), sorted(OBJECTIVES)
_HELD = sorted((*REGION_CARDS, *EVENT_CARDS))
_PLAYER_CARDS, _SHADOW_CARDS = sorted((*_HELD, *DARKENINGS)), sorted(BACK_OF)
_PLACES, _REGIONS = sorted(LOCATIONS), sorted(REGIONS)

# Each group of entries, with what it is indexed by.
_GROUPS: Final[dict[str, tuple[Iterable[object], ...]]] = {
    "observer": (AGENTS,),
    "hope": (),
    "threat": (),
    "eye": (_REGIONS,),
    "nazgul": (_REGIONS,),
    "shadow": (_PLACES,),
    "troops": (_PLACES, ARMIES),
    "haven": (_PLACES,),
    "stronghold": (_PLACES,),
    "supply": (sorted(PIECES),),
    "at": (_CHARACTERS, _PLACES),
    "plays": (AGENTS, _CHARACTERS),
    "hand": (AGENTS, _HELD),
    "tokens": (AGENTS, SYMBOLS),
    "objective": (_OBJECTIVES, ("open", "done")),
    "lacking": (_OBJECTIVES, range(MOST_PARTS)),
    "pile": (range(MOST_PILES), ("cards", "skies_darken")),
    "events_in_deck": (),
    "unseen": (_PLAYER_CARDS,),
    "player_deck": (_PLAYER_CARDS,),
    "player_discard": (_HELD,),
    "shadow_deck": (_SHADOW_CARDS,),
    "shadow_discard": (_SHADOW_CARDS,),
    "back": ((FLAG, BANNER),),
    "turn": (AGENTS,),
    "phase": ((ACTIONS_PHASE, DRAW_PHASE, SHADOW_PHASE),),
    "actions": (_CHARACTERS, ("taken", "left", "free")),
    "solo": (_CHARACTERS,),
    "shadow_cards_left": (),
    "roll": ((SEARCH, BATTLE, ORDEAL),),
    "roll_at": (_PLACES,),
    "dice": (sorted({*SEARCH_DIE, *BATTLE_DIE}),),
    "decision": (DECISIONS,),
    "about": (ACTIONS,),
    "said": (ACTIONS,),
}


def _is_new(key: tuple[object, ...]) -> bool:
    group, *subjects = key
    new = NEW_DECISIONS if group == "decision" else NEW_WORDS
    return any(subject in new for subject in subjects)


_KEYS = [(group, *subjects) for group, axes in _GROUPS.items() for subjects in product(*axes)]
_INDEX: Final = {key: index for index, key in enumerate(sorted(_KEYS, key=_is_new))}
LAYOUT: Final[tuple[str, ...]] = tuple(" ".join(map(str, key)) for key in _INDEX)

# An entry's key, and then how much to add to it.
Facts = Iterator[tuple[Any, ...]]


def observe(game: Game, agent: str, said: Sequence[str]) -> NDArray[np.int8]:
    state = state_of(game)
    vector = np.zeros(len(LAYOUT), np.int8)
    vector[_INDEX["observer", agent]] = 1
    for facts in (_board(state), _seats(state), _objectives(game), _decks(state), _turn(game)):
        for *key, amount in facts:
            vector[_INDEX[tuple(key)]] += amount
    for place, word in enumerate(said, 1):
        vector[_INDEX["said", word]] = place
    return vector


def _board(state: State) -> Facts:
    yield "hope", state.hope
    yield "threat", state.threat
    yield "eye", state.eye, 1
    yield from (("nazgul", *each) for each in state.nazgul.items())
    yield from (("shadow", *each) for each in state.shadow.items())
    yield from (("troops", at, army, 1) for at, troops in state.troops.items() for army in troops)
    yield from (("haven", at, 1) for at in state.havens)
    yield from (("stronghold", at, 1) for at in state.strongholds)
    yield from (("supply", *each) for each in state.supply.items())
    yield from (("at", *each, 1) for each in state.where.items())


def _seats(state: State) -> Facts:
    groups = {"plays": state.cast.seats, "hand": state.hands, "tokens": state.tokens}
    for group, seats in groups.items():
        for agent, things in zip(AGENTS, seats, strict=False):
            yield from ((group, agent, thing, 1) for thing in things)


def _objectives(game: Game) -> Facts:
    for name, parts in insight.progress(game).items():
        yield "objective", name, "done" if name in state_of(game).cast.done else "open", 1
        for index, part in enumerate(parts):
            yield "lacking", name, index, max(part.need - part.have, 0)


def _decks(state: State) -> Facts:
    deck = state.player_deck
    for index, pile in enumerate(deck.piles):
        yield "pile", index, "cards", pile.cards
        yield "pile", index, "skies_darken", pile.skies_darken
    yield "events_in_deck", deck.event_slots
    yield from (("unseen", card, 1) for card in deck.unseen)
    yield from (("player_deck", card, depth) for depth, card in enumerate(deck.top, 1))
    yield from (("player_discard", card, 1) for card in state.player_discard)
    for depth, layer in enumerate(state.shadow_deck, 1):
        yield from (("shadow_deck", card, depth) for card in layer.cards)
        if depth == 1 and layer.back:
            yield "back", layer.back, 1
    yield from (("shadow_discard", card, 1) for card in state.shadow_discard)


def _turn(game: Game) -> Facts:
    state = state_of(game)
    yield "turn", AGENTS[state.player], 1
    yield "phase", state.phase, 1
    yield "shadow_cards_left", state.shadow_cards_left
    yield from (("actions", who, "taken", count) for who, count in state.actions.items())
    for who, allowance in insight.allowances(game).items():
        yield "actions", who, "left", allowance.left
        yield "actions", who, "free", allowance.free
    if state.solo:
        yield "solo", state.solo, 1
    if roll := state.roll:
        yield "roll", roll.kind, 1
        yield "roll_at", roll.location, 1
        yield from (("dice", face, 1) for face in roll.faces)
    if prompt := insight.prompt(game):
        yield "decision", prompt.kind, 1
        for name, value in prompt.fields.items():
            for word in map(str, value if isinstance(value, list) else [value]):
                if name != "seat" and ("about", word) in _INDEX:
                    yield "about", word, 1
