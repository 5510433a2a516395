"""Asking another player's leave: what they are told of a move, and what their no is to."""

from collections.abc import Collection, Iterator, Sequence

from fellowship import Game, Move, insight
from fellowship.content.ids import FRODO, SYMBOLS
from fellowship.text.phrasing import Wording


def asking_alike(game: Game, move: Move, seats: Collection[int]) -> list[str]:
    """The move, and those beside it that would ask the same of these seats."""
    verbs = {move.verb, "bring"} if move.verb == "bring_all" else {move.verb}
    kin = (other for other in game.moves() if other.verb in verbs)
    return [other.text for other in kin if not insight.to_be_asked(game, other).isdisjoint(seats)]


def effects_of(
    game: Game, trial: insight.Trial, words: Wording, names: Sequence[str]
) -> Iterator[str]:
    """Whose characters, cards and tokens are used, and what Frodo and hope have to bear."""

    def player(seat: int) -> str:
        return words.player(seat, names)

    def item(id: str) -> str:
        return words.text("online-token" if id in SYMBOLS else "online-card", id=id)

    parties: dict[tuple[int, str | None], list[str]] = {}
    for who, place in trial.travellers.items():
        parties.setdefault((insight.player_of(game, who), place), []).append(who)
    for (seat, place), party in parties.items():
        key = "online-goes" if place else "online-goes-somewhere"
        yield words.text(key, characters=party, player=player(seat), location=place)
    for giver, receiver, id in trial.passed:
        yield words.text(
            "online-passes", giver=player(giver), receiver=player(receiver), item=item(id)
        )
    for seat in trial.payers:
        items = [item(id) for payer, id in trial.spent if payer == seat]
        key = "online-spends" if items else "online-spends-something"
        yield words.text(key, player=player(seat), items=words.listed(items))
    if trial.search or FRODO in trial.travellers:
        yield words.text(f"online-search-{trial.search or 'none'}")
    for loss in trial.losses:
        yield f"{words.text('stakes-loss', **loss._asdict())}."
    if trial.loses:
        yield f"{words.text('stakes-loses')}."
