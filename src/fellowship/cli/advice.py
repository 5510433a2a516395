"""What `fellowship advise` and the terminal's hint say of the planner's turn, as data and text."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import TypedDict

from fellowship import coach, insight, odds
from fellowship.cli.terminal.view import View
from fellowship.history import Chronicle
from fellowship.text.phrasing import UNSAID, Wording


class Line(TypedDict):
    """One move of a step."""

    step: int  # counted from 1
    move: str
    text: str
    opens: bool  # it begins an action, rather than settling the one before
    causes: list[str]  # those of the step that it ends
    warnings: list[str]  # likewise


class Risk(TypedDict):
    kind: str
    location: str | None
    chance: float | None  # None where it is possible, but we have no exact figure
    text: str


class Plan(TypedDict):
    moves: list[str]
    steps: list[Line]
    reasons: list[str]
    outlook: list[str]
    risks: list[Risk]
    win_chance: float
    equal: bool  # to the best plan, within the estimate's noise
    summary: str
    next: str | None


class Report(Plan):
    outcome: str | None
    alternatives: list[Plan]


def report_on(
    chronicle: Chronicle,
    words: Wording,
    top: int = 1,
    harder: bool = False,
    seats: Collection[int] = (),
) -> Report:
    """The game must have manual chance, so that no step of the advice depends on luck.

    It uses only `seats`, if there are any.
    """
    view, outcome = View(chronicle, words), chronicle.game.outcome
    best, *others = coach.plans(
        chronicle.position, seats or range(chronicle.players), chronicle.names, top, harder
    )
    if outcome:
        summary = words.text("cli-advice-over", outcome=outcome)
    else:
        player, chance = view.player(view.state.player), view.percent(best["win_chance"])
        summary = words.text("cli-advice-summary", player=player, chance=chance)
    alternatives = []
    for number, advice in enumerate(others, 2):
        facts = {"chance": view.percent(advice["win_chance"]), "equal": int(advice["equal"])}
        heading = words.text("cli-advice-other", number=number, **facts)
        alternatives.append(_plan(chronicle, words, advice, heading))
    plan = _plan(chronicle, words, best, summary)
    return {**plan, "outcome": outcome, "alternatives": alternatives}


def _plan(chronicle: Chronicle, words: Wording, advice: coach.Advice, summary: str) -> Plan:
    view = View(chronicle.copy(), words)
    lines = lines_of(view, advice["steps"])
    risks = [_certain(view, loss) for step in advice["steps"] for loss in step["stakes"]["losses"]]
    for line in lines:
        view.chronicle.play(line["move"])
    if not view.game.outcome:
        risks += [*_roll_risks(view), *_shadow_risks(view)]
    return Plan(
        moves=[line["move"] for line in lines],
        steps=lines,
        reasons=_said(view, advice["reasons"]),
        outlook=_said(view, advice["outlook"]),
        risks=risks,
        win_chance=advice["win_chance"],
        equal=advice["equal"],
        summary=summary,
        next=_what_is_due(view),
    )


def _said(view: View, reasons: Iterable[coach.Why]) -> list[str]:
    return [reason["text"][view.words.language] for reason in reasons]


def lines_of(view: View, steps: Iterable[coach.Step]) -> list[Line]:
    lines, language = list[Line](), view.words.language
    for number, step in enumerate(steps, 1):
        first = len(lines)
        lines += (
            Line(step=number, move=move, text=label[language], opens=False, causes=[], warnings=[])
            for move, label in zip(step["moves"], step["labels"], strict=True)
        )
        lines[first]["opens"] = step["opens"] or not first
        lines[-1]["causes"] = _said(view, step["causes"])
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


def listed(lines: Iterable[Line], words: Wording) -> Iterator[str]:
    former: list[str] = []
    for number, step in groupby(lines, key=lambda line: line["step"]):
        first, *rest = step
        last = (first, *rest)[-1]
        details = (line["text"] for line in rest if line["move"] not in UNSAID)
        yield f"{number:>2}. {' · '.join((first['text'], *details))}"
        is_repeated = bool(former) and last["causes"] == former
        causes = [words.text("partner-likewise")] if is_repeated else last["causes"]
        yield from (f"    → {cause}" for cause in causes)
        yield from (f"    ! {warning}" for warning in last["warnings"])
        former = last["causes"]


def plan_told(plan: Plan, words: Wording) -> str:
    sections = {
        "turn": [*listed(plan["steps"], words), *([f"    {plan['next']}"] if plan["next"] else [])],
        "outlook": [f"  - {reason}" for reason in plan["outlook"]],
        "risks": [f"  - {risk['text']}" for risk in plan["risks"]],
    }
    if plan["moves"] and not plan["risks"]:
        sections["risks"] = [f"  {words.text('cli-advice-no-risks')}"]
    blocks = (
        "\n".join((words.text(f"cli-advice-{title}"), *lines))
        for title, lines in sections.items()
        if lines
    )
    return "\n\n".join((plan["summary"], *blocks))


def as_text(report: Report, words: Wording) -> str:
    """Of the other plans' aims and risks, only those that the best one has not."""
    blocks = [plan_told(report, words)]
    for plan in report["alternatives"]:
        notes = [each for each in plan["outlook"] if each not in report["outlook"]]
        notes += [risk["text"] for risk in plan["risks"] if risk not in report["risks"]]
        lines = [plan["summary"], *listed(plan["steps"], words), *(f"  - {note}" for note in notes)]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)
