"""A battle, whoever starts it."""

from collections.abc import Sequence
from typing import Final

from fellowship.content.board import REGION_OF
from fellowship.content.ids import BATTLE, Cause, CharacterId, Location, Seat, Troops
from fellowship.engine.aftermath import AFTERMATH
from fellowship.engine.dice import begin_roll, end_roll
from fellowship.engine.moves import DECLINE, Move, verb
from fellowship.engine.pieces import move_eye, remove_shadow, remove_troops, slay_nazgul
from fellowship.engine.plugs import Losses
from fellowship.engine.records import distinct, record
from fellowship.engine.state import Roll, State
from fellowship.engine.steps import Decision, Effect

MOST_BATTLE_DICE: Final = 3
NAZGUL_TOLL: Final = 2  # friendly troops, for each `nazgul` face
GIVE_BATTLE: Final = verb("give_battle", "dice")
LOSE_TROOP: Final = verb("lose_troop", "army", "location")


def is_contested(state: State, location: Location) -> bool:
    return location in state.shadow and location in state.troops


def attack_dice(state: State, location: Location) -> range:
    """How many dice the players may choose to roll in a battle of their own starting."""
    if location not in state.shadow:
        return range(0)
    return range(1, min(len(state.troops.get(location, ())), MOST_BATTLE_DICE) + 1)


def shadow_dice(state: State, location: Location) -> int:
    return min(state.shadow.get(location, 0), MOST_BATTLE_DICE)


def begin_battle(
    state: State, location: Location, dice: int, cause: Cause, leader: CharacterId | None = None
) -> None:
    roll = Roll(BATTLE, location, cause, leader=leader, troops=state.troops[location])
    begin_roll(state, roll, dice, ApplyBattle())


def assail(
    state: State, location: Location, dice: int, cause: Cause, leader: CharacterId | None = None
) -> None:
    """A battle that the players start, which draws the Eye."""
    move_eye(state, REGION_OF[location], cause)
    begin_battle(state, location, dice, cause, leader)


def battle_losses(state: State, roll: Roll) -> Losses:
    """What the dice remove as they now lie."""
    count, location = roll.faces.count, roll.location
    nazgul = state.nazgul.get(REGION_OF[location], 0)
    friendly = count("exchange")
    if location not in state.havens:
        friendly += count("overrun")
    if nazgul:
        friendly += NAZGUL_TOLL * count("nazgul")
    losses = Losses(count("rout") + count("exchange"), friendly)
    for card in state.cast.using["battle_losses"]:
        losses = card.battle_losses(state, roll, losses)
    return Losses(
        min(losses.shadow, state.shadow.get(location, 0)),
        max(0, min(losses.friendly, len(state.troops.get(location, ())))),
        min(losses.nazgul, nazgul),
    )


@record
class ShadowBattle(Effect):
    """A battle that the shadow starts, if both sides are there."""

    location: Location
    cause: Cause

    def run(self, state: State) -> None:
        if is_contested(state, self.location):
            begin_battle(state, self.location, shadow_dice(state, self.location), self.cause)


@record
class OptionalBattle(Decision):
    seat: Seat
    location: Location
    cause: Cause
    leader: CharacterId | None = None

    def moves(self, state: State) -> Sequence[Move]:
        dice = attack_dice(state, self.location)
        return [*(GIVE_BATTLE(self.seat, count) for count in dice), DECLINE(self.seat)]

    def choose(self, state: State, move: Move) -> None:
        if move.verb != "decline":
            assail(state, self.location, move.args[0], self.cause, self.leader)


@record
class ApplyBattle(Effect):
    def run(self, state: State) -> None:
        losses = battle_losses(state, state.dice)
        roll = end_roll(state)
        state.roll = roll._replace(slain=roll.slain + losses.shadow)  # kept for EndBattle
        state.then(Casualties(roll.location, losses.friendly), EndBattle())
        remove_shadow(state, losses.shadow, roll.location, BATTLE)
        slay_nazgul(state, losses.nazgul, REGION_OF[roll.location])


@record
class Casualties(Decision):
    """The current player picks which friendly troops fall."""

    location: Location
    count: int

    def moves(self, state: State) -> Sequence[Move]:
        if not self.count:
            return ()
        armies = distinct(self._certain(state)[:1] or state.troops[self.location])
        return [LOSE_TROOP(state.player, army, self.location) for army in armies]

    def choose(self, state: State, move: Move) -> None:
        fallen = self._certain(state) or move.args[:1]
        remove_troops(state, fallen, self.location, BATTLE)
        state.then(Casualties(self.location, self.count - len(fallen)))

    def _certain(self, state: State) -> Troops:
        """The troops that fall whatever is picked."""
        troops = state.troops[self.location]
        spared = len(troops) - self.count
        return tuple(army for army in distinct(troops) for _ in range(troops.count(army) - spared))


@record
class EndBattle(Effect):
    def run(self, state: State) -> None:
        roll, state.roll = state.dice, None
        state.then(AFTERMATH)
        for card in state.cast.using["after_battle"]:
            card.after_battle(state, roll)
