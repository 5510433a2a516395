"""State to position. Equal states give equal dicts, in the same order."""

from collections.abc import Iterable, Mapping
from typing import Any

from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.decks import DARKENINGS
from fellowship.engine.records import fields_of, plain
from fellowship.engine.state import SHADOW_PHASE, State
from fellowship.engine.turn import Phase


def write_position(state: State) -> dict[str, Any]:
    cast, deck = state.cast, state.player_deck
    sites = dict.fromkeys(state.havens - PRINTED_HAVENS, "haven")
    sites |= dict.fromkeys(state.strongholds - PRINTED_STRONGHOLDS, "stronghold")
    position = {
        "hope": state.hope,
        "threat": state.threat,
        "difficulty": state.difficulty,
        "eye": state.eye,
        "nazgul": _sorted(state.nazgul),
        "shadow": _sorted(state.shadow),
        "troops": {at: _counted(troops) for at, troops in sorted(state.troops.items())},
        "sites": _sorted(sites),
        "characters": dict(state.where),
        "away": [who for who in cast.seat_of if who not in state.where],
        "objectives": {name: "done" if name in cast.done else "open" for name in cast.objectives},
        "player_discard": list(state.player_discard),
        "shadow_discard": list(state.shadow_discard),
        "player_deck": [pile._asdict() for pile in deck.piles],
        "players": [
            {"characters": list(characters), "hand": list(hand), "tokens": _counted(tokens)}
            for characters, hand, tokens in zip(cast.seats, state.hands, state.tokens, strict=True)
        ],
        "turn": _turn(state),
        "events_in_deck": deck.event_slots,
    }
    return position | _those_set(
        progress={name: list(marks) for name, marks in sorted(state.marks.items())},
        player_deck_top=list(deck.top),
        skies_darken_seen=[c for c in DARKENINGS if c not in deck.darkenings and c not in deck.top],
        shadow_deck=_layers(state),
        shadow_removed=list(state.shadow_removed),
        roll=state.roll and {name: plain(value) for name, value in state.roll._asdict().items()},
        pending=[
            {"step": step.kind, **fields_of(step)}
            for step in reversed(state.steps)
            if not isinstance(step, Phase)
        ],
    )


def _turn(state: State) -> dict[str, Any]:
    turn = {"player": state.player, "phase": state.phase, "actions": _sorted(state.actions)}
    if state.phase == SHADOW_PHASE:
        turn["shadow_cards_left"] = state.shadow_cards_left
    return turn | _those_set(
        acting=state.acting,
        solo=state.solo,
        shut_out=state.shut_out,
        free_actions=_sorted(state.free_actions),
        used=sorted(state.used),
        flipped=list(state.flipped),
        sealed=state.sealed,
    )


def _layers(state: State) -> list[dict[str, Any]]:
    layers = [_those_set(cards=list(layer.cards), back=layer.back) for layer in state.shadow_deck]
    if layers:
        del layers[-1]["cards"]  # the bottom layer is whatever is nowhere else
    return layers if any(layers) else []


def _those_set(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}


def _sorted(table: Mapping[str, Any]) -> dict[str, Any]:
    return dict(sorted(table.items()))


def _counted(bag: Iterable[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for item in bag:
        counts[item] = counts.get(item, 0) + 1
    return counts
