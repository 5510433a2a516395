"""A question says what is really asked."""

from fellowship import insight
from fellowship.content.decks import REGION_CARDS
from fellowship.insight.tabletop import stocks
from fellowship.text import LANGUAGES, wording
from tests.kit import seat, table

CARDS = [*REGION_CARDS]
SPENT = {"actions": {"frodo_sam": 1, "gimli": 4}, "acting": "gimli", "shut_out": "frodo_sam"}


def asked(game):
    return [wording(language).prompt(insight.prompt(game.game)) for language in LANGUAGES]


def test_with_no_action_left_none_is_asked_for():
    game = table(seat("gimli frodo_sam", "lembas"), seat("legolas"), turn=SPENT)
    assert asked(game) == [
        "No action is left to take. End the actions, or play something first.",
        "Nie ma już akcji do wykonania. Zakończ akcje albo najpierw coś zagraj.",
    ]
    assert asked(game.play("play lembas")) == ["Choose an action.", "Wybierz akcję."]


def test_the_hand_limit_counts_the_cards_and_offers_an_event_only_if_there_is_one():
    game = table(seat("gimli", " ".join(CARDS[:7])), phase="draw").draw(CARDS[7], "eagles")
    assert asked(game) == [
        "Player 1 holds 2 cards too many: discard 2. Playing an event counts too.",
        "Gracz 1 ma za dużo kart: trzeba odrzucić 2 karty. Zagranie zdarzenia też się liczy.",
    ]
    assert asked(game.play("discard eagles")) == [
        "Player 1 holds 1 card too many: discard 1.",
        "Gracz 1 ma za dużo kart: trzeba odrzucić 1 kartę.",
    ]


def test_a_draw_from_an_empty_deck_says_what_it_costs():
    game = table(seat("gimli", "eagles"), phase="draw", player_deck=[])
    assert "the draw costs 2 hope" in asked(game)[0]


def test_no_more_troops_are_offered_than_the_supply_has():
    elves = stocks(table(seat("gimli")).game).supply["elven"]
    game = table(seat("gimli", "entmoot"), troops={"lorien": {"elven": elves - 2}})
    assert "up to 2 Elven troops" in asked(game.play("play entmoot"))[0]


def test_the_red_arrow_counts_down():
    troops = {"lorien": {"elven": 4}, "erebor": {"dwarven": 1}}
    game = table(seat("gimli", "red_arrow"), troops=troops)
    game.play("play red_arrow", "pick_location rivendell")
    assert asked(game)[0] == "Move up to 3 troops to Rivendell from one other haven."
    game.play("send_troops 2 elven lorien rivendell")
    assert asked(game)[0] == "You may move 1 more to Rivendell from the same haven."


def test_solo_gifts_go_to_nobody_else():
    alone = seat("frodo_sam@rivendell gimli", "gifts_from_the_elves council_of_elrond rohan_valor")
    game = table(alone, solo=True)
    gift = game.fork().play("play gifts_from_the_elves")
    assert asked(gift)[0] == "Which token is the gift of the Elves?"
    council = game.play("play council_of_elrond", "set_out")
    assert asked(council)[0] == "You may turn one region card into its token."
