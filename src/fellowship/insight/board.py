"""What lies on the table, for an interface to draw."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from fellowship.content.ids import (
    CharacterId,
    Cost,
    Faces,
    Location,
    PlayerCard,
    Region,
    Seat,
    Troops,
)
from fellowship.game import Game, state_of


class Standing(NamedTuple):
    """A place with no pieces has no key, and nor has a character who is away."""

    difficulty: str
    hope: int
    threat_rate: int
    eye: Region
    frodo_region: Region
    nazgul: Mapping[Region, int]
    shadow: Mapping[Location, int]
    troops: Mapping[Location, Troops]
    havens: Collection[Location]
    strongholds: Collection[Location]
    where: Mapping[CharacterId, Location]
    player: Seat
    seats: Sequence[Sequence[CharacterId]]
    hands: Sequence[Sequence[PlayerCard]]
    tokens: Sequence[Cost]
    dice: Faces | None  # those of the roll under way that have landed


def standing(game: Game) -> Standing:
    """It holds until the game's next move."""
    state = state_of(game)
    return Standing(
        difficulty=state.difficulty,
        hope=state.hope,
        threat_rate=state.threat_rate,
        eye=state.eye,
        frodo_region=state.frodo_region,
        nazgul=state.nazgul,
        shadow=state.shadow,
        troops=state.troops,
        havens=state.havens,
        strongholds=state.strongholds,
        where=state.where,
        player=state.player,
        seats=state.cast.seats,
        hands=state.hands,
        tokens=state.tokens,
        dice=state.roll.faces if state.roll else None,
    )
