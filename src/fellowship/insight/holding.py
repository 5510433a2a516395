"""A seed's characters and objectives, with some held fixed and the rest dealt."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from fellowship.content.ids import RING
from fellowship.engine.cast import Cast
from fellowship.engine.errors import InvalidSetup
from fellowship.engine.lineup import line_up
from fellowship.engine.luck import Luck
from fellowship.engine.plugs import CHARACTERS, OBJECTIVES

# Half the objectives need no character, so what can fit at all does in one deal of fifty.
ATTEMPTS: Final = 2000


class Deal(NamedTuple):
    objectives: list[str]  # besides the Ring
    seats: list[list[str]]

    @property
    def cards(self) -> frozenset[str]:
        return frozenset((RING, *self.objectives)).union(*self.seats)


def deal(
    players: int,
    difficulty: str,
    scenario: str | None,
    objectives: Sequence[str] | None,
    characters: Sequence[Sequence[str]] | None,
    seed: int,
    held: Collection[str],
) -> Deal | None:
    """That of `Game.new`, in which each held card that is missing takes another's place.

    Dealing until the card turns up would not do: it would favour the objective that needs it.
    None if there is no room for them.
    """
    luck = Luck.from_seed(seed)
    for _ in range(ATTEMPTS):
        cast = line_up(players, difficulty, scenario, objectives, characters, luck)
        places = _places(OBJECTIVES.keys() & held, cast.objectives, {RING}, luck)
        if places is None:
            return None
        if places:
            chosen = [places.get(name, name) for name in cast.objectives]
            try:
                cast = line_up(players, difficulty, scenario, chosen, characters, luck)
            except InvalidSetup:
                continue
        if (seats := _seats(cast, CHARACTERS.keys() & held, luck)) is not None:
            return Deal([name for name in cast.objectives if name != RING], seats)
    return None


def _seats(cast: Cast, held: set[str], luck: Luck) -> list[list[str]] | None:
    needed = {who for name in cast.objectives if (who := OBJECTIVES[name].needs)}
    places = _places(held, cast.seat_of, needed, luck)
    return None if places is None else [[places.get(w, w) for w in seat] for seat in cast.seats]


def _places(
    held: set[str], dealt: Collection[str], needed: set[str], luck: Luck
) -> dict[str, str] | None:
    """Which dealt card gives way to which held one."""
    missing = sorted(held.difference(dealt))
    spare = luck.shuffled(sorted(set(dealt) - held - needed))
    return dict(zip(spare, missing, strict=False)) if len(missing) <= len(spare) else None
