"""The kinds of id. Each is a plain string; its tag lets a saved game be checked field by field."""

from typing import Annotated, Final

Location = Annotated[str, "location"]
Region = Annotated[str, "region"]
Line = Annotated[str, "line"]
Army = Annotated[str, "army"]
Symbol = Annotated[str, "symbol"]
Face = Annotated[str, "face"]
Back = Annotated[str, "back"]
CharacterId = Annotated[str, "character"]
ObjectiveId = Annotated[str, "objective"]
AbilityId = Annotated[str, "ability"]
PlayerCard = Annotated[str, "player card"]
Darkening = Annotated[str, "Skies Darken card"]
ShadowCard = Annotated[str, "shadow card"]
RollKind = Annotated[str, "kind of roll"]
Mark = Annotated[str, "mark"]  # a note of progress on an objective's card
Cause = Annotated[str, "cause"]  # the card, ability or rule behind an effect
Seat = Annotated[int, "seat"]

# Several of a kind are a tuple with one entry each: ("elven", "rohirrim", "rohirrim").
Troops = tuple[Army, ...]
Cost = tuple[Symbol, ...]
Faces = tuple[Face, ...]

FRIENDSHIP: Final = "friendship"
VALOR: Final = "valor"
STEALTH: Final = "stealth"
RESISTANCE: Final = "resistance"
SYMBOLS: Final = (FRIENDSHIP, VALOR, STEALTH, RESISTANCE)

DWARVEN: Final = "dwarven"
ELVEN: Final = "elven"
GONDOR: Final = "gondor"
ROHIRRIM: Final = "rohirrim"
ARMIES: Final = (DWARVEN, ELVEN, GONDOR, ROHIRRIM)
SHADOW: Final = "shadow"

FLAG: Final = "flag"
BANNER: Final = "banner"

SEARCH: Final = "search"
BATTLE: Final = "battle"
ORDEAL: Final = "ordeal"

# The only cards, and the only region, that the rules themselves name.
FRODO: Final = "frodo_sam"
RING: Final = "destroy_the_ring"
MORDOR: Final = "mordor"
