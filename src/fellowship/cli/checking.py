"""What `advise` and the terminal say of a turn that is checked, as data and text."""

from collections.abc import Collection, Sequence
from typing import TypedDict

from fellowship import coach
from fellowship.cli.advice import Line, lines_of, listed
from fellowship.cli.terminal.view import View
from fellowship.coach.checking import Former


class Verdict(TypedDict):
    played: list[str]
    rating: coach.Rating
    win_chance: float
    best_chance: float
    unfinished: bool
    overlooks: str | None
    former: Former | None
    moves: list[str]  # of the best turn found
    steps: list[Line]


def verdict_on(
    view: View,
    moment: int,
    moves: Sequence[str],
    harder: bool = False,
    seats: Collection[int] = (),
    former: Sequence[str] = (),
) -> Verdict:
    """Legal moves from a moment of the game. The best turn uses only `seats`, if there are any."""
    chronicle = view.chronicle
    position, seats = chronicle.position_at(moment), seats or range(chronicle.players)
    check = coach.check(position, moves, seats, chronicle.names, harder, former)
    lines, why = lines_of(view, check["best"]), check["overlooks"]
    return Verdict(
        played=list(moves),
        rating=check["rating"],
        win_chance=check["win_chance"],
        best_chance=check["best_chance"],
        unfinished=check["unfinished"],
        overlooks=why["text"][view.words.language] if why else None,
        former=check["former"],
        moves=[line["move"] for line in lines],
        steps=lines,
    )


def rating_told(view: View, verdict: Verdict) -> str:
    say, rating, former = view.words.text, verdict["rating"], verdict["former"]
    is_worse, unfinished = rating == "worse", verdict["unfinished"]
    lines = [say(f"partner-rating.{'so-far' if unfinished and not is_worse else rating}")]
    chances = {"yours": verdict["win_chance"], "best": verdict["best_chance"]}
    if former:
        chances = {"former": former["win_chance"], **chances}
        lines += [say(f"partner-former.{former['rating']}")] if is_worse else []
    figures = (f"{say(f'partner-chances.{who}')}: {view.percent(p)}" for who, p in chances.items())
    lines.append(" · ".join(figures))
    lines.append(say("partner-chances.unfinished" if unfinished else "partner-chances"))
    if verdict["overlooks"]:
        lines += ["", say("partner-overlooks"), f"  → {verdict['overlooks']}"]
    return "\n".join(lines)


def best_told(view: View, verdict: Verdict) -> str:
    return "\n".join(
        (view.words.text("partner-chances.best"), *listed(verdict["steps"], view.words))
    )


def as_text(view: View, verdict: Verdict) -> str:
    rating = rating_told(view, verdict)
    return rating if verdict["rating"] == "same" else f"{rating}\n\n{best_told(view, verdict)}"
