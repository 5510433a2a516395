"""The legal moves, each with what to point at for it, its price and its risk."""

from collections.abc import Sequence
from typing import Final, Literal, NotRequired, cast

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from fellowship import Game, Move, insight
from fellowship.coach import Loss, losses_of
from fellowship.content.board import REGION_OF
from fellowship.web.view.risks import Odds, chances

_PLACE_FIELDS: Final = ("origin", "destination", "location", "region")


@with_config(ConfigDict(extra="allow"))
class Fields(TypedDict, total=False):
    """Each verb names its own fields. These are the ones that the page looks at."""

    card: str
    character: str
    location: str
    symbol: str
    army: str
    face: str
    faces: list[str]
    dice: int


class Target(TypedDict):
    kind: Literal["location", "region", "character", "card"]
    id: str


class Offer(TypedDict):
    text: str
    seat: int | None
    verb: str
    fields: Fields
    by: str | None  # the character whose action or ability it is
    targets: list[Target]
    cost: Sequence[str]
    probability: NotRequired[float]  # of a die or a card; a player's move has the rest instead
    odds: NotRequired[Odds | None]
    losses: NotRequired[list[Loss]]
    loses: NotRequired[bool]  # the game, for certain
    goes_on: NotRequired[bool]  # it only lets play go on
    asks: NotRequired[bool]  # a question about the party or the payment follows
    seals: NotRequired[bool]  # it is the last action, and the draw follows at once


def offer(game: Game, move: Move) -> Offer:
    told: Offer = {
        "text": move.text,
        "seat": move.seat,
        "verb": move.verb,
        "fields": cast(Fields, insight.label_fields(game, move)),
        "by": insight.actor(move),
        "targets": _targets(move),
        "cost": insight.price(game, move),
    }
    if move.seat is None:
        assert move.probability is not None
        return told | {"probability": move.probability}
    trial = insight.Trial(game, move)
    return told | {
        "odds": chances(trial),
        "losses": losses_of(trial),
        "loses": trial.loses,
        "goes_on": move.verb in insight.GOING_ON,
        "asks": insight.is_setting_out(trial.after),
        "seals": move.verb not in insight.CLOSING and insight.seals_the_turn(game, trial.after),
    }


def _targets(move: Move) -> list[Target]:
    """What the move is about, in the order that a player would point at it."""
    fields = move.fields
    places = [fields[name] for name in _PLACE_FIELDS if name in fields]
    targets = [Target(kind="location" if at in REGION_OF else "region", id=at) for at in places]
    if "card" in fields:
        targets.append(Target(kind="card", id=fields["card"]))
    if "character" in fields and not insight.actor(move):
        targets.append(Target(kind="character", id=fields["character"]))
    return targets
