"""A reason for a move or a plan: facts of the position, and the sentence that states them."""

from collections.abc import Iterator
from typing import Any, Final, NamedTuple

PROGRESS: Final = "progress"
DANGER: Final = "danger"
RISK: Final = "risk"
# These speak of the plan's other steps, or say little, so they are told only beside their own.
ASIDES: Final = (
    *("bound_for", "fetches", "troops_for", "there_for", "pays_for", "time_for", "allows", "later"),
    *("alters_hope", "alters_battle", "accepts", "spare", "least_harm", "nothing_left"),
)
GROUP_OF: Final = {
    **dict.fromkeys(
        (
            *("ring", "ordeal", "completes", "captures", "hope", "part", "nears", "approaches"),
            *("clears", "levies", "price", "resistance", "meeting", "road", "porter", "gathers"),
            *(
                "feat",
                "courier",
                "unloads",
                "banks",
                "foresees",
                "draws_event",
                "recruits",
                "aim",
                "aim_ring",
                "aim_ready",
                *ASIDES,
            ),
        ),
        PROGRESS,
    ),
    **dict.fromkeys(
        (
            *("guards", "relieves", "battle", "thins", "sortie", "musters", "eye_off", "shelter"),
            *("dice", "nazgul_off", "sneaks", "hunt", "last_throw", "supply"),
        ),
        DANGER,
    ),
    **dict.fromkeys(("leaves", "watched", "loses"), RISK),
}


class Reason(NamedTuple):
    group: str  # "progress", "danger" or "risk"
    kind: str
    subject: str | None  # an objective, a location, a character or a symbol
    amount: float  # its chief figure
    details: tuple[tuple[str, Any], ...] = ()  # the other facts that it states, by name


Weighed = Iterator[tuple[float, Reason]]  # with about what each is worth, in actions


def reason(kind: str, subject: str | None = None, amount: float = 0, **details: Any) -> Reason:
    return Reason(GROUP_OF[kind], kind, subject, amount, tuple(details.items()))


def word_reason(reason: Reason, lang: str = "en") -> str:
    """One sentence, in English ("en") or Polish ("pl")."""
    from fellowship.text import wording  # only here, so that a worker that just plays starts fast

    words, facts = wording(lang), dict(reason.details)
    # Some objectives have quotation marks in their names, and all get them here.
    facts["title"] = words.name(reason.subject or "").strip("“”„")
    if "part" in facts:
        facts["part"] = words.part(facts["part"])
    return words.text(f"reason-{reason.kind}", subject=reason.subject, count=reason.amount, **facts)
