"""What a roll is likely to bring, and what a change to its dice buys. All of it is exact."""

from fellowship import odds
from fellowship.bots.options import Play
from fellowship.bots.why.reasons import Reason, Weighed, reason
from fellowship.content.ids import BATTLE, ORDEAL, RING
from fellowship.engine.state import State
from fellowship.game import Game
from fellowship.insight import Trial
from fellowship.odds.trial import of_trial


def in_tenths(chance: float) -> int:
    """Only what is certain is 0 or 10."""
    return round(10 * chance) if round(chance, 9) in (0, 1) else min(max(round(10 * chance), 1), 9)


def gamble(stop: State) -> Weighed:
    """The roll at which a play stops, unless it is a search on the road."""
    roll = stop.roll
    if not roll or not (chances := odds.of_roll(Game(stop.copy(), None))):
        if stop.outcome == "won":
            yield 100, reason("ring", None, 100)
    elif roll.cause == RING:
        yield 100, reason("ring", None, int(100 * (1 - chances.mean("game_lost")) + 1e-9))
    elif roll.kind == ORDEAL:
        yield 20, reason("ordeal", roll.cause, round(chances.mean("hope_lost"), 1))
    elif roll.kind == BATTLE and (foes := stop.shadow.get(roll.location)):
        facts = {
            "foes": foes,
            "lost": round(chances.mean("friendly_lost"), 1),
            "clears": in_tenths(chances.spread("shadow_lost").get(foes, 0)),
        }
        yield 1, reason("battle", roll.location, round(chances.mean("shadow_lost"), 1), **facts)


def at_a_roll(state: State, play: Play) -> Reason | None:
    game = Game(state.copy(), None)
    was, now = odds.of_roll(game), of_trial(Trial(game, *play))
    if not was or not now:
        return None

    def means(chances: odds.Odds) -> list[float]:
        return [round(chances.mean(f"{what}_lost"), 1) for what in ("hope", "shadow", "friendly")]

    (hope, slain, lost), (hope_was, slain_was, lost_was) = means(now), means(was)
    if play[0].verb == "accept_roll":
        return reason("accepts", was.kind, hope, slain=slain, lost=lost)
    if was.kind == BATTLE:
        return reason("alters_battle", None, slain, lost=lost, was=slain_was, lost_was=lost_was)
    return reason("alters_hope", None, hope, was=hope_was)
