"""Which of a decision's moves are worth trying. A decision that is not known here has all tried."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Final

from fellowship.bots.reflexes import hope_at_stake, reflex
from fellowship.cards.characters.hobbits import Temptation
from fellowship.cards.events.journeys import EaglesFlight
from fellowship.cards.objectives.quest import BanishShadowCards
from fellowship.content.board import REGION_OF
from fellowship.content.decks import REGION_CARDS
from fellowship.content.ids import BATTLE, FRODO, CharacterId, Seat, Troops
from fellowship.engine.abilities import ABILITIES
from fellowship.engine.actions import is_local
from fellowship.engine.allowance import MAIN_ACTIONS, SIDE_ACTIONS
from fellowship.engine.dice import AlterRoll
from fellowship.engine.hands import Pay
from fellowship.engine.moves import Move
from fellowship.engine.nazgul import Deploy, Summon
from fellowship.engine.party import BRING, BRING_ALL, BRING_TROOPS, SET_OUT, Party
from fellowship.engine.peek import ArrangePlayerCards, ArrangeShadowCards
from fellowship.engine.plugs import CHARACTERS
from fellowship.engine.records import distinct, without
from fellowship.engine.state import State
from fellowship.engine.travel import Conceal
from fellowship.engine.troops import AddTroops

Option = tuple[Move, ...]  # moves that are made one after another
Play = Sequence[Move]  # an action or an event, with all of its choices

WORTH_A_RISK: Final = 2  # search dice
_BY_REFLEX: Final = (
    Pay, AddTroops, Summon, ArrangePlayerCards, ArrangeShadowCards, BanishShadowCards,
)  # fmt: skip
_THE_MORE_THE_BETTER: Final = frozenset({"attack", "muster", "give_battle", "remove_shadow"})


def _most(moves: Sequence[Move]) -> list[Move]:
    """Of the moves that differ only in a number, the largest."""
    best: dict[object, Move] = {}
    for move in moves:
        key: object = move.text
        if move.verb in _THE_MORE_THE_BETTER:
            key = (move.verb, *(arg for arg in move.args if isinstance(arg, str)))
        if key not in best or move.args > best[key].args:
            best[key] = move
    return list(best.values())


def worthwhile_plays(state: State, moves: Sequence[Move], thrifty: bool) -> list[Move]:
    """Leaves out Prepares that come to the same; and, if thrifty, what forfeits actions."""
    acting, plays, prepared = state.acting, [], set()
    halfway = acting and SIDE_ACTIONS < state.actions.get(acting, 0) < MAIN_ACTIONS
    bound = halfway or (state.solo and acting == state.solo and state.actions.get(acting, 0) == 1)
    for move in _most(moves):
        if not move.args:
            continue
        who = move.args[0]
        if thrifty and bound and who != acting and not is_any_time(state, move):
            continue
        if move.verb == "prepare" and not CHARACTERS[who].musters_free:
            alike = (who, REGION_CARDS[move.args[1]].symbol, is_local(state, who, move.args[1]))
            if alike in prepared:
                continue
            prepared.add(alike)
        plays.append(move)
    return plays


def is_any_time(state: State, move: Move) -> bool:
    abilities = state.cast.any_time.get(move.args[0], ())
    return move.verb == "play" or any(ability.id == move.verb for ability in abilities)


def traveller(play: Play) -> CharacterId | None:
    """Who leads the play, if it is a Travel."""
    ability = ABILITIES.get(play[0].verb)
    return play[0].args[0] if ability and ability.is_travel else None


def _companies(others: list[CharacterId]) -> list[tuple[CharacterId, ...]]:
    """Nobody, everybody, and with or without Frodo or any one other."""
    companies = [(), tuple(others), tuple(who for who in others if who != FRODO)]
    if len(others) <= 2:
        companies += [(who,) for who in others]
    if FRODO in others:
        companies.append((FRODO,))
    return list(distinct(companies))


def _escorts(troops: Troops) -> list[Troops]:
    """None, all, all but one, and just one or the largest army."""
    escorts = [(), troops]
    if len(troops) > 1:
        armies = distinct(troops)
        commonest = max(armies, key=troops.count)
        escorts += [without(troops, army) for army in armies[:2]]
        escorts += [(commonest,) * (1 if len(armies) == 1 else troops.count(commonest))]
    return list(distinct(escorts))


@lru_cache(maxsize=4096)
def _parties(seat: Seat, moves: tuple[Move, ...], singly: bool) -> list[Option]:
    others = [move.args[0] for move in moves if move.verb == "bring"]
    counts = {move.args[1]: move.args[0] for move in moves if move.verb == "bring_troops"}
    troops = tuple(army for army, count in counts.items() for _ in range(count))
    companies, escorts = _companies(others), _escorts(troops)
    options = []
    for i, company in enumerate(companies):
        for escort in escorts[:2] if i else escorts:  # the finer ones only for a leader alone
            joins = [BRING(seat, who) for who in company]
            joins += [BRING_TROOPS(seat, escort.count(army), army) for army in distinct(escort)]
            everyone = len(company) == len(others) and len(escort) == len(troops)
            if everyone and len(joins) > 1 and not singly:
                joins = [BRING_ALL(seat)]
            if joins or moves[0].verb == "set_out":
                options.append((*joins, SET_OUT(seat)))
    return options


def _alterations(state: State, moves: Sequence[Move]) -> list[Move]:
    """All but the changes to dice that already lie well."""
    roll = state.dice

    def is_harmless(face: object) -> bool:
        if roll.kind == BATTLE:
            return face == "rout"
        return face in roll.faces and not hope_at_stake(state, (str(face),))

    def spoils(faces: object) -> bool:
        return isinstance(faces, tuple) and faces.count("rout") < roll.faces.count("rout")

    return [m for m in moves if not m.args or not (is_harmless(m.args[-1]) or spoils(m.args[-1]))]


def _landings(state: State, step: EaglesFlight, moves: Sequence[Move]) -> list[Move]:
    places = {at for goal in state.cast.open for part in goal.parts(state) for at in part.places}
    if step.character != FRODO:
        places |= {*state.where.values(), *state.havens}
    return [move for move in moves if move.args[0] in places] or list(moves)


def options(state: State, moves: Sequence[Move], refused: Collection[str]) -> list[Option]:
    step = state.steps[-1]
    if isinstance(step, Party):
        return _parties(step.seat, tuple(moves), singly=bool(refused))
    if isinstance(step, _BY_REFLEX) and not isinstance(step, Deploy):
        return [(reflex(state, moves),)]
    if isinstance(step, AlterRoll):
        moves = _alterations(state, moves)
    elif isinstance(step, Conceal):
        at = step.destination
        dice = state.nazgul.get(REGION_OF[at], 0) + state.shadow.get(at, 0)
        if "gollum" not in step.characters:
            moves = moves[:1] if dice > WORTH_A_RISK else moves if dice else moves[1:]
    elif isinstance(step, Temptation):
        moves = moves if state.shadow[state.where[FRODO]] > WORTH_A_RISK else moves[:1]
    elif isinstance(step, EaglesFlight):
        moves = _landings(state, step, moves)
    return [(move,) for move in _most(moves)]
