"""A table for tests: write a position in a line or two, then play moves and script the luck.

game = table(seat("gimli@moria boromir", "valor valor rohan_valor"), shadow={"moria": 1})
game.play("travel gimli gladden_fields")
"""

from collections import Counter

from fellowship import Game
from fellowship.content.board import PRINTED_HAVENS, PRINTED_STRONGHOLDS
from fellowship.content.ids import SYMBOLS

BACKS = {"advance": "flag", "reinforce": "banner"}


def seat(characters, belongings=""):
    """A player. `gimli@moria` places a character; a bare symbol is a token, all else a card."""
    places = dict(word.partition("@")[::2] for word in characters.split())
    goods = belongings.split()
    return {
        "characters": list(places),
        "hand": [card for card in goods if card not in SYMBOLS],
        "tokens": dict(Counter(token for token in goods if token in SYMBOLS)),
        "places": {who: at for who, at in places.items() if at},
    }


def position(*seats, solo=False, phase="actions", objectives="", done="", **keys):
    """A typed position. Frodo, or else Gimli, gets a last seat if the game needs one."""
    seats = list(seats)
    if not any("frodo_sam" in each["characters"] for each in seats):
        seats.append(seat("frodo_sam"))
    if len(seats) == 1 and not solo:
        seats.append(seat("gimli"))
    return {
        "eye": "mordor",
        "players": [{k: v for k, v in each.items() if k != "places"} for each in seats],
        "characters": {who: at for each in seats for who, at in each["places"].items()},
        "objectives": dict.fromkeys(objectives.split(), "open")
        | dict.fromkeys(done.split(), "done"),
        **keys,
        "turn": {"phase": phase, **keys.get("turn", {})},
    }


def table(*seats, **keys):
    """The position, ready to play, with every die and card left for the test to name."""
    return Table(Game.from_position(position(*seats, **keys), manual_chance=True))


class Table:
    """A game, with short ways to play it and to ask about it. Plays can be chained."""

    def __init__(self, game):
        self.game = game
        self.log = []

    def play(self, *moves):
        for move in moves:
            self.log += self.game.play(move)
        return self

    def _if_offered(self, move):
        return self.play(move) if move in self.moves else self

    def roll(self, *faces):
        """These dice come up, and the players leave them as they lie."""
        return self.play(*faces)._if_offered("accept_roll")

    def draw(self, *cards):
        return self._if_offered("draw").play(*cards)

    def flip(self, card, half="advance"):
        return self._if_offered("flip").play(card, BACKS[half])

    def fork(self):
        return Table(self.game.copy())

    @property
    def moves(self):
        return [str(move) for move in self.game.moves()]

    def options(self, start):
        """How the legal moves that start with these words go on."""
        words = f"{start} "
        return {
            f"{m} ".removeprefix(words).strip() for m in self.moves if f"{m} ".startswith(words)
        }

    def can(self, start):
        return bool(self.options(start))

    def seats(self, start=""):
        """Who may make the moves that start with these words."""
        return {move.seat for move in self.game.moves() if str(move).startswith(start)}

    def events(self, kind):
        return [event for event in self.log if event.kind == kind]

    @property
    def dice(self):
        """How many dice the roll under way began with; 0 if there is none."""
        return self.events("roll_began")[-1].dice if "roll" in self.position else 0

    @property
    def position(self):
        return self.game.position()

    def __getitem__(self, key):
        return self.position[key]

    @property
    def hope(self):
        return self["hope"]

    def where(self, who):
        return self["characters"].get(who)

    def shadow_at(self, location):
        return self["shadow"].get(location, 0)

    def troops_at(self, location):
        return self["troops"].get(location, {})

    def site(self, location):
        printed = dict.fromkeys(PRINTED_HAVENS, "haven")
        printed |= dict.fromkeys(PRINTED_STRONGHOLDS, "stronghold")
        return (printed | self["sites"]).get(location)

    def hand(self, player=0):
        return self["players"][player]["hand"]

    def tokens(self, player=0):
        return self["players"][player]["tokens"]

    def is_done(self, objective):
        return self["objectives"][objective] == "done"
