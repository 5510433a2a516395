"""What playing a move makes happen. Logs, animations and statistics are all made from these."""

from typing import Any, ClassVar, Final

from fellowship.content.ids import (
    Army,
    Back,
    Cause,
    CharacterId,
    Darkening,
    Face,
    Faces,
    Line,
    Location,
    ObjectiveId,
    PlayerCard,
    Region,
    RollKind,
    Seat,
    ShadowCard,
    Symbol,
    Troops,
)
from fellowship.engine.records import fields_of, id_of, record

EVENTS: Final[dict[str, type["Event"]]] = {}


class Event:
    kind: ClassVar[str]
    reveals: ClassVar[bool] = False  # it shows something that was hidden, so undo stops here

    def __init_subclass__(cls) -> None:
        cls.kind = id_of(cls)
        EVENTS[cls.kind] = cls

    def as_dict(self) -> dict[str, Any]:
        """The kind and the fields, ready for JSON."""
        return {"kind": self.kind, **fields_of(self)}


@record
class TurnBegan(Event):
    """Every turn but the first."""

    player: Seat
    character: CharacterId | None  # the marked character of a solo game


@record
class AbilityUsed(Event):
    character: CharacterId
    ability: Cause  # one of the six actions, or a card's


@record
class ActionsGranted(Event):
    character: CharacterId
    count: int
    cause: Cause


@record
class Travelled(Event):
    characters: tuple[CharacterId, ...]
    troops: Troops
    origin: Location
    destination: Location
    cause: Cause


@record
class CharacterLeft(Event):
    character: CharacterId
    location: Location


@record
class CharacterDrawn(Event):
    reveals = True
    player: Seat
    character: CharacterId


@record
class CharacterArrived(Event):
    character: CharacterId
    location: Location


@record
class TroopsAdded(Event):
    army: Army
    count: int
    location: Location
    cause: Cause


@record
class TroopsLost(Event):
    troops: Troops
    location: Location
    cause: Cause


@record
class ShadowAdded(Event):
    count: int
    location: Location
    cause: Cause


@record
class ShadowRemoved(Event):
    count: int
    location: Location
    cause: Cause


@record
class ShadowMoved(Event):
    count: int
    origin: Location
    destination: Location
    cause: Cause


@record
class NazgulMoved(Event):
    count: int
    origin: Region
    destination: Region
    cause: Cause


@record
class NazgulSlain(Event):
    count: int
    region: Region


@record
class EyeMoved(Event):
    origin: Region
    destination: Region
    cause: Cause


@record
class HopeLost(Event):
    amount: int
    hope: int  # what is left
    cause: Cause


@record
class HopeGained(Event):
    amount: int
    hope: int
    cause: Cause


@record
class ThreatRose(Event):
    threat: int
    rate: int


@record
class HavenFell(Event):
    location: Location


@record
class Captured(Event):
    character: CharacterId
    location: Location


@record
class CardDrawn(Event):
    reveals = True
    player: Seat
    card: PlayerCard


@record
class CardRevealed(Event):
    reveals = True
    card: PlayerCard


@record
class CardTaken(Event):
    player: Seat
    card: PlayerCard
    cause: Cause


@record
class CardPassed(Event):
    giver: Seat
    receiver: Seat
    card: PlayerCard


@record
class CardDiscarded(Event):
    player: Seat
    card: PlayerCard
    cause: Cause


@record
class EventPlayed(Event):
    player: Seat
    card: PlayerCard


@record
class TokensGained(Event):
    player: Seat
    symbol: Symbol
    count: int
    cause: Cause


@record
class TokenSpent(Event):
    player: Seat
    symbol: Symbol
    cause: Cause


@record
class TokenPassed(Event):
    giver: Seat
    receiver: Seat
    symbol: Symbol


@record
class SkiesDarkened(Event):
    card: Darkening
    location: Location


@record
class ShadowDeckShuffled(Event):
    count: int
    cause: Cause


@record
class ShadowCardFlipped(Event):
    reveals = True
    card: ShadowCard


@record
class ShadowCardRevealed(Event):
    reveals = True
    card: ShadowCard


@record
class ShadowCardRemoved(Event):
    card: ShadowCard


@record
class BackShown(Event):
    reveals = True
    back: Back


@record
class LineAdvanced(Event):
    card: ShadowCard
    line: Line


@record
class LineReinforced(Event):
    card: ShadowCard
    line: Line
    location: Location
    order: str


@record
class RollBegan(Event):
    roll: RollKind
    location: Location
    dice: int
    cause: Cause


@record
class DieRolled(Event):
    reveals = True
    face: Face


@record
class DiceChanged(Event):
    removed: Faces
    added: Faces  # none if they are cancelled, or about to be rolled again
    cause: Cause


@record
class RollEnded(Event):
    roll: RollKind
    location: Location
    faces: Faces


@record
class ObjectiveAdvanced(Event):
    objective: ObjectiveId
    mark: str


@record
class ObjectiveCompleted(Event):
    objective: ObjectiveId


@record
class GameEnded(Event):
    outcome: str
    cause: Cause
