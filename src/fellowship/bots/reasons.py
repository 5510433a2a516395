"""Why a plan is what it is: how its end differs from its start."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from fellowship.bots.search import Line
from fellowship.bots.sight import Outlook, Positions, pack
from fellowship.bots.sight.arrays import Array
from fellowship.bots.sight.atlas import PLACE
from fellowship.bots.sight.features.havens import chance_to_fall_later, chance_to_fall_soon, troops
from fellowship.bots.sight.features.hunt import watched
from fellowship.bots.sight.features.objectives import work_left
from fellowship.bots.sight.features.road import road_steps
from fellowship.content.ids import BATTLE, FRODO, RESISTANCE, RING, SHADOW, SYMBOLS
from fellowship.engine.state import State

MOST_REASONS: Final = 5
PROGRESS: Final = "progress"
DANGER: Final = "danger"
RISK: Final = "risk"
GROUP_OF: Final = {
    **dict.fromkeys(
        ("ring", "completes", "nears", "captures", "road", "resistance", "gathers", "hope"),
        PROGRESS,
    ),
    **dict.fromkeys(("guards", "thins", "musters", "eye_off", "nazgul_off"), DANGER),
    **dict.fromkeys(("search", "ordeal", "battle", "leaves", "watched"), RISK),
}


class Reason(NamedTuple):
    group: str  # "progress", "danger" or "risk"
    kind: str
    subject: str | None  # an objective, a location or a symbol
    amount: float  # actions, steps, pieces or hope; for a haven, its chance of falling


Weighed = Iterator[tuple[float, Reason]]  # with about what each is worth, in actions


def _reason(kind: str, subject: str | None = None, amount: float = 0) -> Reason:
    return Reason(GROUP_OF[kind], kind, subject, round(float(amount), 2))


def _change(start_and_end: Array) -> float:
    start, end = start_and_end.tolist()
    return float(end - start)


def _progress(before: State, after: State, both: Positions) -> Weighed:
    works = dict(zip(both.company.objectives, work_left(both), strict=True))
    for objective in before.cast.open:
        nearer = -_change(works[objective]) if objective in works else 0
        if objective.id in after.cast.done:
            yield 20, _reason("completes", objective.id)
        elif nearer >= 1:
            yield 1.5 * nearer, _reason("nears", objective.id, round(nearer))
    for location in sorted(after.havens - before.havens):
        yield 10, _reason("captures", location)
    if (steps := -_change(road_steps(both))) > 0:
        yield 1.5 * steps, _reason("road", amount=steps)
    if after.hope > before.hope and after.cast.done == before.cast.done:
        yield 3, _reason("hope", amount=after.hope - before.hope)
    bearer = before.cast.seat_of[FRODO]
    if (held := after.means(bearer, RESISTANCE)) > before.means(bearer, RESISTANCE):
        yield 6, _reason("resistance", amount=held)
    for symbol in SYMBOLS:
        gained = sum(each.count(symbol) for each in after.tokens)
        gained -= sum(each.count(symbol) for each in before.tokens)
        if gained > 0:
            yield 0.9 * gained, _reason("gathers", symbol, gained)


def _dangers(before: State, after: State, both: Positions) -> Weighed:
    for haven in sorted(before.havens & after.havens):
        was, later = chance_to_fall_later(both)[PLACE[haven]]
        _, soon = chance_to_fall_soon(both)[PLACE[haven]]
        if was - later >= 0.05:
            yield 15 * (was - later), _reason("guards", haven, later)
        if soon >= 0.1:
            yield 20 * soon, _reason("leaves", haven, soon)
    if (slain := after.supply[SHADOW] - before.supply[SHADOW]) > 0:
        yield 1.2 * slain, _reason("thins", amount=slain)
    if (raised := _change(troops(both))) > 0:
        yield 0.8 * raised, _reason("musters", amount=raised)
    if gaze := _change(watched(both)):
        yield 2.5, _reason("watched" if gaze > 0 else "eye_off")
    region = after.frodo_region
    if (gone := before.nazgul.get(region, 0) - after.nazgul.get(region, 0)) > 0:
        yield gone, _reason("nazgul_off", amount=gone)


def _gambles(line: Line) -> Weighed:
    for roll, hope in line.gambles:
        if roll.cause == RING:
            yield 100, _reason("ring")
        else:
            yield (
                2 if roll.kind == BATTLE else 2 + 4 * hope,
                _reason(roll.kind, roll.location, hope),
            )


def explain(before: State, line: Line) -> tuple[Reason, ...]:
    """The weightiest reasons first."""
    after, weighed = line.state, list(_gambles(line))
    if not after.outcome:
        both = Positions(Outlook(before), [pack(before), pack(after)])
        weighed += _progress(before, after, both)
        weighed += _dangers(before, after, both)
    elif after.outcome == "won":
        weighed.append((100, _reason("ring")))
    weighed.sort(key=lambda each: -each[0])
    return tuple(dict.fromkeys(reason for _, reason in weighed))[:MOST_REASONS]


def word_reason(reason: Reason, lang: str = "en") -> str:
    """One short sentence, in English ("en") or Polish ("pl")."""
    from fellowship.text import wording  # only here, so that a worker that just plays starts fast

    return wording(lang).text(
        f"reason-{reason.kind}",
        subject=reason.subject or "",
        count=round(reason.amount),
        percent=round(100 * reason.amount),
        hope=round(reason.amount, 1),
    )
