"""A turn's three phases. These steps are implied by the state: one is at hand when no other is."""

from collections.abc import Iterable, Sequence
from typing import Final

from fellowship.content.ids import FRODO, CharacterId, Seat
from fellowship.engine import events
from fellowship.engine.abilities import ABILITIES, Ability, offers
from fellowship.engine.actions import BASIC_ACTIONS
from fellowship.engine.allowance import actors, count_action, counted_actions_left
from fellowship.engine.anytime import any_time_plays, begin_play
from fellowship.engine.draw import draw_next
from fellowship.engine.moves import Move, verb
from fellowship.engine.plugs import CHARACTERS, EVENT_CARDS
from fellowship.engine.records import record
from fellowship.engine.shadow import FlipShadowCard, refill_shadow_deck
from fellowship.engine.state import ACTIONS_PHASE, DRAW_PHASE, State
from fellowship.engine.steps import Decision

END_ACTIONS: Final = verb("end_actions")
DRAW: Final = verb("draw")
FLIP: Final = verb("flip")


class Phase(Decision, abstract=True):
    @property
    def at_rest(self) -> bool:
        return True


def actions_of(state: State, who: CharacterId) -> tuple[Ability, ...]:
    return BASIC_ACTIONS + state.cast.actions[who]


def open_actions(state: State, who: CharacterId) -> Sequence[Ability]:
    """Those of an actor's actions that the count still allows."""
    if who in state.free_actions or counted_actions_left(state, who):
        return actions_of(state, who)
    if CHARACTERS[who].free_travel(state):
        return [action for action in actions_of(state, who) if action.is_travel]
    return ()


def why_not(state: State, who: CharacterId, action: Ability) -> str | None:
    """Why the character cannot take this action now; None if they can."""
    if state.phase != ACTIONS_PHASE or who not in actors(state):
        return "shut_out" if who == state.shut_out else "not_their_turn"
    if action not in open_actions(state, who):
        return "no_actions_left"
    if offers(state, (action,), who):
        return None
    return action.refusal(state, who) or "no_options"


def _may_bring_actions(state: State, play: Move) -> bool:
    """Whether the play grants actions, may draw a card that does, or may fill an empty place."""
    if not state.where.keys() >= set(state.cast.seats[state.player]):
        return True
    if play.verb != "play":
        return ABILITIES[play.verb].draws_cards
    event = EVENT_CARDS[play.args[0]]
    return event.actions_phase_only or event.draws_cards


@record
class Actions(Phase):
    def moves(self, state: State) -> Sequence[Move]:
        seat = state.player
        moves: list[Move] = []
        for who in actors(state):
            if actions := open_actions(state, who):
                moves += offers(state, actions, who)
        plays = any_time_plays(state)
        # With nothing else to do, plays that can wait are offered just once: before the draw.
        if moves or any(_may_bring_actions(state, play) for play in plays):
            moves += plays
        moves.append(END_ACTIONS(seat))
        return moves

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "end_actions":
            state.phase = DRAW_PHASE
            return
        if (ability := ABILITIES.get(move.verb)) and ability in actions_of(state, move.args[0]):
            count_action(state, move.args[0], ability)
        begin_play(state, move)

    def concerns(self, state: State, move: Move) -> Iterable[Seat]:
        return ABILITIES[move.verb].concerns(state, move) if move.verb in ABILITIES else ()


@record
class BeforeDraw(Phase):
    def moves(self, state: State) -> Sequence[Move]:
        return [DRAW(state.player), *any_time_plays(state)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "draw":
            draw_next(state)
        else:
            begin_play(state, move)


@record
class BeforeShadowCard(Phase):
    def moves(self, state: State) -> Sequence[Move]:
        return [FLIP(state.player), *any_time_plays(state)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb == "flip":
            refill_shadow_deck(state)
            state.steps.append(FlipShadowCard())
        else:
            begin_play(state, move)


_ACTIONS: Final = Actions()
_BEFORE_DRAW: Final = BeforeDraw()
_BEFORE_SHADOW_CARD: Final = BeforeShadowCard()


def next_phase_step(state: State) -> Phase:
    if state.phase == DRAW_PHASE:
        return _BEFORE_DRAW
    if state.shadow_cards_left:
        return _BEFORE_SHADOW_CARD
    if state.phase != ACTIONS_PHASE:
        pass_turn(state)
    return _ACTIONS


def pass_turn(state: State) -> None:
    state.shadow_discard += state.flipped
    state.clear_turn()
    state.player = (state.player + 1) % len(state.hands)
    if state.solo:
        row = [who for who in state.cast.seats[0] if who != FRODO]
        after = row.index(state.solo) + 1
        state.solo = next((w for w in row[after:] + row[:after] if w in state.where), state.solo)
    state.log.append(events.TurnBegan(state.player, state.solo))
