"""State to position. Equal states give equal dicts, in the same order."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, cast

from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.decks import DARKENINGS
from fellowship.engine.records import fields_of
from fellowship.engine.state import SHADOW_PHASE, State
from fellowship.engine.turn import Phase
from fellowship.position.shape import Layer, Position, Roll, Turn

T = TypeVar("T")


def write_position(state: State) -> dict[str, Any]:
    return cast("dict[str, Any]", _position(state))


def _position(state: State) -> Position:
    cast, deck = state.cast, state.player_deck
    sites = dict.fromkeys(state.havens - PRINTED_HAVENS, "haven")
    sites |= dict.fromkeys(state.strongholds - PRINTED_STRONGHOLDS, "stronghold")
    position: Position = {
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
        "player_deck": [{"cards": cards, "skies_darken": dark} for cards, dark in deck.piles],
        "players": [
            {"characters": list(characters), "hand": list(hand), "tokens": _counted(tokens)}
            for characters, hand, tokens in zip(cast.seats, state.hands, state.tokens, strict=True)
        ],
        "turn": _turn(state),
        "events_in_deck": deck.event_slots,
    }
    if state.marks:
        position["progress"] = {name: list(marks) for name, marks in sorted(state.marks.items())}
    if deck.top:
        position["player_deck_top"] = list(deck.top)
    if seen := [c for c in DARKENINGS if c not in deck.darkenings and c not in deck.top]:
        position["skies_darken_seen"] = seen
    if any(layers := _layers(state)):
        position["shadow_deck"] = layers
    if state.shadow_removed:
        position["shadow_removed"] = list(state.shadow_removed)
    if state.roll:
        position["roll"] = _roll(state)
    if steps := [step for step in reversed(state.steps) if not isinstance(step, Phase)]:
        position["pending"] = [{"step": step.kind, **fields_of(step)} for step in steps]
    return position


def _turn(state: State) -> Turn:
    turn: Turn = {"player": state.player, "phase": state.phase, "actions": _sorted(state.actions)}
    if state.phase == SHADOW_PHASE:
        turn["shadow_cards_left"] = state.shadow_cards_left
    if state.acting:
        turn["acting"] = state.acting
    if state.solo:
        turn["solo"] = state.solo
    if state.shut_out:
        turn["shut_out"] = state.shut_out
    if state.free_actions:
        turn["free_actions"] = _sorted(state.free_actions)
    if state.used:
        turn["used"] = sorted(state.used)
    if state.flipped:
        turn["flipped"] = list(state.flipped)
    if state.sealed:
        turn["sealed"] = state.sealed
    return turn


def _layers(state: State) -> list[Layer]:
    layers: list[Layer] = []
    for depth, (cards, back) in enumerate(state.shadow_deck, 1):
        # The bottom layer is whatever is nowhere else.
        layer: Layer = {"cards": list(cards)} if depth < len(state.shadow_deck) else {}
        if back:
            layer["back"] = back
        layers.append(layer)
    return layers


def _roll(state: State) -> Roll:
    kind, location, cause, faces, leader, troops, used, slain, spared = state.dice
    return {
        "kind": kind,
        "location": location,
        "cause": cause,
        "faces": list(faces),
        "leader": leader,
        "troops": list(troops),
        "used": list(used),
        "slain": slain,
        "spared": spared,
    }


def _sorted(table: Mapping[str, T]) -> dict[str, T]:
    return dict(sorted(table.items()))


def _counted(bag: Iterable[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for item in bag:
        counts[item] = counts.get(item, 0) + 1
    return counts
