"""The objectives of the Dwarves, the Rangers and the Hobbits."""

from fellowship.cards.objectives.conditions import Clear, Garrison, Haven, NoShadow, Occupied
from fellowship.cards.objectives.kinds import Goal
from fellowship.content.board import LOCATIONS_IN, MUSTERS, REGION_OF
from fellowship.content.decks import region_card
from fellowship.content.ids import ARMIES, DWARVEN, FRIENDSHIP, VALOR, CharacterId, Location
from fellowship.engine.abilities import Ability
from fellowship.engine.aftermath import advance_objective, mark
from fellowship.engine.hands import discard, gain_tokens
from fellowship.engine.plugs import Objective, Part
from fellowship.engine.records import record
from fellowship.engine.state import State
from fellowship.engine.steps import Effect
from fellowship.engine.troops import SendTroops


@record
class ReclaimMoria(Effect):
    def run(self, state: State) -> None:
        if state.troops.get("moria", ()).count(DWARVEN) >= AvengeBalin.host:
            gain_tokens(state, state.player, VALOR, AvengeBalin.tokens, AvengeBalin.id)


class AvengeBalin(Goal):
    conditions = (Haven("moria"), Garrison(2, DWARVEN, "moria"))
    host = 4
    tokens = 2

    def reward(self, state: State) -> None:
        everywhere = tuple(sorted(state.troops))
        gather = SendTroops(state.player, everywhere, ("moria",), self.id, (DWARVEN,))
        state.then(gather, ReclaimMoria())


class DwarvenLands(Goal):
    needs = "gimli"
    extra_shadow = {"ered_luin": 1}
    conditions = (NoShadow("ered_luin"), Garrison(4, DWARVEN, "ered_luin"), Clear("dale"))
    reward_tokens = (VALOR, VALOR)
    reward_hope = 1


class RangersSecureEriador(Goal):
    conditions = (Occupied("eriador"), Clear("eriador"))
    reward_hope = 1

    def reward(self, state: State) -> None:
        camps = ("weather_hills", "tharbad")
        state.then(SendTroops(state.player, LOCATIONS_IN["eriador"], camps, self.id))


def _pledge_halls(state: State) -> tuple[Location, ...]:
    """The havens that muster an army which is not yet pledged."""
    pledged = state.marks.get(HobbitsPledge.id, ())
    return tuple(at for at, army in MUSTERS.items() if at in state.havens and army not in pledged)


class Pledge(Ability):
    def obstacle(self, state: State, who: CharacterId) -> str | None:
        if state.where[who] not in _pledge_halls(state):
            return "wrong_place"
        card = region_card(REGION_OF[state.where[who]], FRIENDSHIP)
        return None if card in state.hands[state.player] else "cost"

    def use(self, state: State, who: CharacterId) -> None:
        here = state.where[who]
        discard(state, state.player, region_card(REGION_OF[here], FRIENDSHIP), self.id)
        advance_objective(state, HobbitsPledge.id, MUSTERS[here])
        if state.supply[FRIENDSHIP]:
            state.supply[FRIENDSHIP] -= 1
            mark(state, HobbitsPledge.id, FRIENDSHIP)


class HobbitsPledge(Objective):
    """Its marks are the armies pledged and the tokens that lie on it."""

    needs = by = "merry_pippin"
    possible_marks = (*ARMIES, FRIENDSHIP)
    actions = (Pledge(),)
    pledges = 2
    reward_hope = 1

    def _pledged(self, state: State) -> int:
        return len(set(ARMIES).intersection(state.marks.get(self.id, ())))

    def is_met(self, state: State) -> bool:
        return self._pledged(state) >= self.pledges

    def parts(self, state: State) -> list[Part]:
        have = min(self._pledged(state), self.pledges)
        return [Part("pledged", have, self.pledges, _pledge_halls(state))]

    def holds(self, state: State) -> tuple[str, ...]:
        return (FRIENDSHIP,) * state.marks.get(self.id, ()).count(FRIENDSHIP)

    def reward(self, state: State) -> None:
        seat = state.cast.seat_of.get("merry_pippin", state.player)
        gain_tokens(state, seat, FRIENDSHIP, len(self.holds(state)), self.id)
