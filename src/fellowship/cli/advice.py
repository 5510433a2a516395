"""What `fellowship advise` and the terminal's hint say of the planner's turn, as data and text."""

from collections.abc import Iterator
from typing import TypedDict

from fellowship import coach, insight, odds
from fellowship.cli.terminal.view import View
from fellowship.history import Chronicle
from fellowship.text.phrasing import Wording


class Line(TypedDict):
    """One move of a step."""

    move: str
    text: str
    opens: bool  # it begins an action, rather than settling the one before
    warnings: list[str]  # those of the step that it ends


class Risk(TypedDict):
    kind: str
    location: str | None
    chance: float | None  # None where it is possible, but we have no exact figure
    text: str


class Report(TypedDict):
    moves: list[str]
    steps: list[Line]
    reasons: list[str]
    risks: list[Risk]
    win_chance: float
    outcome: str | None
    summary: str
    next: str | None


def report_on(chronicle: Chronicle, words: Wording) -> Report:
    """The game must have manual chance, so that no step of the advice depends on luck."""
    view, outcome = View(chronicle.copy(), words), chronicle.game.outcome
    advice = coach.advise(chronicle.position, range(chronicle.players), chronicle.names)
    if outcome:
        summary = words.text("cli-advice-over", outcome=outcome)
    else:
        player, chance = view.player(view.state.player), view.percent(advice["win_chance"])
        summary = words.text("cli-advice-summary", player=player, chance=chance)
    lines = [line for step in advice["steps"] for line in _lines(view, step)]
    risks = [_certain(view, loss) for step in advice["steps"] for loss in step["stakes"]["losses"]]
    for line in lines:
        line["opens"] |= line is lines[0]
        view.chronicle.play(line["move"])
    if not view.game.outcome:
        risks += [*_roll_risks(view), *_shadow_risks(view)]
    return Report(
        moves=[line["move"] for line in lines],
        steps=lines,
        reasons=[reason["text"][words.language] for reason in advice["reasons"]],
        risks=risks,
        win_chance=advice["win_chance"],
        outcome=outcome,
        summary=summary,
        next=_what_is_due(view),
    )


def _lines(view: View, step: coach.Step) -> list[Line]:
    lines = [
        Line(move=move, text=label[view.words.language], opens=False, warnings=[])
        for move, label in zip(step["moves"], step["labels"], strict=True)
    ]
    lines[0]["opens"] = step["opens"]
    lines[-1]["warnings"] = list(_warnings(view, step))
    return lines


def _warnings(view: View, step: coach.Step) -> Iterator[str]:
    words, stakes = view.words, step["stakes"]
    if stakes["search"]:
        yield words.text("stakes-search", dice=stakes["search"])
    for loss in stakes["losses"]:
        yield words.text("stakes-loss", **loss)
    if stakes["game_lost"] == 1:
        yield words.text("stakes-loses")
    elif stakes["game_lost"]:
        yield words.text("stakes-may-lose", chance=view.percent(stakes["game_lost"]))


def _certain(view: View, loss: coach.Loss) -> Risk:
    kind = "haven_falls" if loss["haven"] else "hope_lost"
    text = view.words.text("stakes-loss", **loss)
    return Risk(kind=kind, location=loss["haven"], chance=1.0, text=text)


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
    rolling = insight.is_rolling(view.game)
    return view.words.text("cli-advice-then-roll" if rolling else "cli-advice-then-draw")


def as_text(advice: Report, words: Wording) -> str:
    turn, number = [], 0
    for step in advice["steps"]:
        number += step["opens"]
        turn.append(f"{number:>2}. {step['text']}" if step["opens"] else f"      {step['text']}")
        turn += [f"      ! {warning}" for warning in step["warnings"]]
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
