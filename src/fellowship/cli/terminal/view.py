"""The game's pieces as short coloured phrases, from which every panel is made."""

from collections import Counter
from typing import Any, Final

from rich.text import Text

from fellowship import Game, Move, insight
from fellowship.content.decks import REGION_CARDS
from fellowship.history import EDIT, Chronicle
from fellowship.odds import Odds
from fellowship.odds.trial import of_trial
from fellowship.text.phrasing import Wording

# A colour never stands alone: each of these also has a letter, a sign or its name.
COLOURS: Final = {
    "dwarven": "yellow",
    "elven": "green",
    "gondor": "bright_blue",
    "rohirrim": "cyan",
    "friendship": "magenta",
    "valor": "bright_red",
    "stealth": "green",
    "resistance": "yellow",
}
HAVEN: Final = Text("⌂", "green")
STRONGHOLD: Final = Text("▲", "red")
SHADOW: Final = "●"
EYE: Final = Text("◉", "bold bright_red")
SPACE: Final = Text(" ")


class View:
    def __init__(self, chronicle: Chronicle, words: Wording) -> None:
        self.chronicle, self.words = chronicle, words

    @property
    def game(self) -> Game:
        return self.chronicle.game

    @property
    def state(self) -> insight.Standing:
        return insight.standing(self.game)

    @property
    def open_moves(self) -> list[Move]:
        """The people's, and the one by which they let the computer go on."""
        computers = self.chronicle.computers
        moves = self.game.moves()
        return [
            move for move in moves if move.seat not in computers or move.verb in insight.CLOSING
        ]

    def say(self, key: str, /, **args: Any) -> str:
        return self.words.text(f"terminal-{key}", **args)

    def player(self, seat: int) -> str:
        return self.words.player(seat, self.chronicle.names)

    def move(self, verb: str, fields: dict[str, Any], *, bare: bool = False) -> str:
        """The label of a move that answers the decision at hand."""
        if verb == EDIT:
            return self.say("edited")
        prompt = insight.prompt(self.game)
        return self.words.move(verb, fields, prompt, self.chronicle.names, bare=bare)

    def label(self, move: Move, *, bare: bool = False) -> str:
        """That of a legal move, with what it will do here."""
        return self.move(move.verb, insight.label_fields(self.game, move), bare=bare)

    def site(self, location: str) -> list[Text]:
        if location in self.state.havens:
            return [HAVEN]
        return [STRONGHOLD] if location in self.state.strongholds else []

    def place(self, location: str) -> Text:
        return SPACE.join([*self.site(location), Text(self.words.name(location))])

    def troops(self, location: str) -> list[Text]:
        armies = Counter(self.state.troops.get(location, ()))
        troops = [Text(f"{n}{self.say(f'army.{a}')}", COLOURS[a]) for a, n in armies.items()]
        if shadow := self.state.shadow.get(location):
            troops.append(Text(f"{shadow}{SHADOW}", "bold red"))
        return troops

    def characters(self, location: str) -> list[Text]:
        present = [self.words.name(who) for who, at in self.state.where.items() if at == location]
        return [Text(f"[{', '.join(present)}]", "bold")] if present else []

    def pieces(self, location: str) -> list[Text]:
        return self.troops(location) + self.characters(location)

    def watchers(self, region: str) -> list[Text]:
        """The Nazgûl and the Eye in a region."""
        nazgul = self.state.nazgul.get(region)
        watchers = [Text(f"{nazgul}N", "bold magenta")] if nazgul else []
        return [*watchers, EYE] if self.state.eye == region else watchers

    def card(self, card: str) -> Text:
        face = REGION_CARDS.get(card)
        return Text(self.words.name(card), COLOURS[face.symbol] if face else "bold cyan")

    def percent(self, chance: float) -> str:
        """Only what is certain reads as 0% or 100%."""
        whole = round(chance * 100)
        if whole == 0 and chance > 1e-12:
            return "<1%"
        return ">99%" if whole == 100 and chance < 1 - 1e-12 else f"{whole}%"

    def losses(self, trial: insight.Trial) -> list[Text]:
        return [
            Text(self.words.text("stakes-loss", **loss._asdict()), "red") for loss in trial.losses
        ]

    def stakes(self, trial: insight.Trial) -> list[Text]:
        """What a move costs for certain, and what its roll may come to."""
        stakes = self.losses(trial)
        if roll := of_trial(trial):
            stakes.append(self.odds(roll, haven_told=any(loss.haven for loss in trial.losses)))
        elif trial.loses:
            stakes.append(Text(self.words.text("stakes-loses"), "bold red"))
        return stakes

    def odds(self, odds: Odds, *, haven_told: bool = False) -> Text:
        """What a roll may come to, in a line."""
        parts = []
        if odds.kind == "battle":
            shadow, friendly = odds.mean("shadow_lost"), odds.mean("friendly_lost")
            key = "odds.losses" if len(odds.results) == 1 else "odds.battle"
            parts.append(self.say(key, shadow=round(shadow, 1), own=round(friendly, 1)))
        hope, mean = odds.spread("hope_lost"), round(odds.mean("hope_lost"), 1)
        if len(hope) == 1 and 0 not in hope:
            parts.append(self.say("odds.certain", count=max(hope)))
        elif 0 not in hope:
            parts.append(self.say("odds.range", least=min(hope), most=max(hope), mean=mean))
        elif harmful := sum(chance for lost, chance in hope.items() if lost):
            parts.append(self.say("odds.hope", chance=self.percent(harmful), mean=mean))
        for field in ("game_lost",) if haven_told else ("haven_falls", "game_lost"):
            if chance := odds.mean(field):
                parts.append(self.say(f"odds.{field}", chance=self.percent(chance)))
        style = "bold red" if odds.mean("game_lost") else "yellow" if parts else "green"
        return Text(", ".join(parts) or self.say("odds.safe"), style)
