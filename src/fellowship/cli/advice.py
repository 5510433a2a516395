"""What `fellowship advise` has to say, as data and as text."""

from collections.abc import Iterator
from typing import TypedDict

from fellowship import Move, insight, odds
from fellowship.bots import plan, word_reason
from fellowship.cli.terminal.view import View
from fellowship.game import legal_move
from fellowship.history import Chronicle
from fellowship.text.phrasing import Wording


class Step(TypedDict):
    move: str
    text: str
    opens: bool  # it begins an action, rather than settling the one before


class Risk(TypedDict):
    kind: str
    location: str | None
    chance: float | None  # None where it is possible, but we have no exact figure
    text: str


class Advice(TypedDict):
    moves: list[str]
    steps: list[Step]
    reasons: list[str]
    risks: list[Risk]
    win_chance: float
    outcome: str | None
    summary: str
    next: str | None


def advice_for(chronicle: Chronicle, words: Wording) -> Advice:
    """The game must have manual chance, so that no step of the advice depends on luck."""
    view, game = View(chronicle.copy(), words), chronicle.game
    found = plan(game)
    if game.outcome:
        summary = words.text("cli-advice-over", outcome=game.outcome)
    else:
        player, chance = view.player(view.state.player), view.percent(found.win_chance)
        summary = words.text("cli-advice-summary", player=player, chance=chance)
    steps: list[Step] = []
    risks: list[Risk] = []
    for text in found.moves:
        move = legal_move(view.game, text)
        steps.append(Step(move=text, text=_label(view, move), opens=view.game.at_rest or not steps))
        view.chronicle.play(move)
    if not view.game.outcome:
        risks = [*_roll_risks(view), *_shadow_risks(view)]
    return Advice(
        moves=list(found.moves),
        steps=steps,
        reasons=[word_reason(reason, words.language) for reason in found.reasons],
        risks=risks,
        win_chance=found.win_chance,
        outcome=game.outcome,
        summary=summary,
        next=_what_is_due(view),
    )


def _label(view: View, move: Move) -> str:
    """With the player's name, where it is not the one whose turn it is."""
    seat = None if move.seat == view.state.player else move.seat
    prompt = insight.prompt(view.game)
    label = view.words.told(move.verb, move.fields, prompt, view.chronicle.names, seat)
    if move.verb == "risk_search" and not odds.of_move(view.game, move):
        return view.words.text("cli-advice-no-dice", label=label)
    return label


def _roll_risks(view: View) -> Iterator[Risk]:
    if roll := odds.of_roll(view.game):
        harm = sum(
            p for result, p in roll.results.items() if result.hope_lost or result.friendly_lost
        )
        text = view.words.text(
            "cli-advice-roll",
            roll=roll.kind,
            location=roll.location,
            dice=roll.dice,
            odds=view.odds(roll).plain,
        )
        yield Risk(kind=roll.kind, location=roll.location, chance=harm, text=text)


def _shadow_risks(view: View) -> Iterator[Risk]:
    ahead = odds.forecast(view.game)
    for haven, threat in ahead.havens.items():
        if chance := threat.next_card:
            text = view.words.text("cli-advice-haven", haven=haven, chance=view.percent(chance))
            yield Risk(kind="haven_falls", location=haven, chance=chance, text=text)
        elif not threat.needs_darkening:
            text = view.say("forecast.later", haven=haven, count=threat.cards)
            yield Risk(kind="haven_falls", location=haven, chance=None, text=text)
    if chance := ahead.skies_darken:
        text = view.say("forecast.darkens", chance=view.percent(chance))
        yield Risk(kind="skies_darken", location=None, chance=chance, text=text)


def _what_is_due(view: View) -> str | None:
    if not view.game.is_chance:
        return None
    return view.words.text("cli-advice-then-roll" if view.state.roll else "cli-advice-then-draw")


def as_text(advice: Advice, words: Wording) -> str:
    turn, number = [], 0
    for step in advice["steps"]:
        number += step["opens"]
        turn.append(f"{number:>2}. {step['text']}" if step["opens"] else f"      {step['text']}")
    if advice["next"]:
        turn.append(f"    {advice['next']}")
    sections = {
        "turn": turn,
        "reasons": [f"  - {reason}" for reason in advice["reasons"]],
        "risks": [f"  - {risk['text']}" for risk in advice["risks"]],
    }
    if advice["moves"] and not advice["risks"]:
        sections["risks"] = [f"  {words.text('cli-advice-no-risks')}"]
    blocks = (
        "\n".join((words.text(f"cli-advice-{title}"), *lines))
        for title, lines in sections.items()
        if lines
    )
    return "\n\n".join((advice["summary"], *blocks))
