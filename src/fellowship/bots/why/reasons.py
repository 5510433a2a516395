"""A reason for a move or a plan: facts of the position, and the sentence that states them."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from fellowship.engine.plugs import Part

if TYPE_CHECKING:
    from fellowship.text.phrasing import Wording

PROGRESS: Final = "progress"
DANGER: Final = "danger"
RISK: Final = "risk"
# These speak of the plan's other steps, or say little, so they are told only beside their own.
ASIDES: Final = (
    *("bound_for", "fetches", "posts", "joins", "escorts", "troops_for", "there_for", "pays_for"),
    *("needed_for", "to_prepare", "time_for", "recycles", "allows", "later", "alters_hope"),
    *("alters_battle", "accepts", "rated", "spare", "least_harm", "nothing_left"),
)
_PROGRESS: Final = (
    *("ring", "ordeal", "completes", "captures", "hope", "part", "nears", "approaches", "clears"),
    *("levies", "price", "resistance", "meeting", "road", "porter", "gathers", "feat", "courier"),
    *("unloads", "banks", "support", "foresees", "draws_event", "recruits"),
    *("next_deed", "next_leads", "next_completes"),
    *("aim", "aim_ring", "aim_ready", "idle", "diffuse", *ASIDES),
)
_DANGERS_MET: Final = (
    *("survives", "keeps", "guards", "relieves", "shields", "faces", "musters", "battle", "sortie"),
    *("thins", "supply", "eye_off", "shelter", "dice", "nazgul_off", "sneaks", "hunt"),
    "last_throw",
)
GROUP_OF: Final = {
    **dict.fromkeys(_PROGRESS, PROGRESS),
    **dict.fromkeys(_DANGERS_MET, DANGER),
    **dict.fromkeys(("doom", "leaves", "watched", "rash"), RISK),
}


class Task(NamedTuple):
    """A part of an objective that is not met."""

    part: Part
    foes: int  # the shadow troops in its places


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
    if "tasks" in facts:
        facts["tasks"] = "; ".join(_word_task(words, task) for task in facts["tasks"])
    return words.text(f"reason-{reason.kind}", subject=reason.subject, count=reason.amount, **facts)


def _word_task(words: "Wording", task: Task) -> str:
    part, foes = task
    key = f"reason-task.{part.kind}{'-by' if part.kind == 'occupied' and part.subject else ''}"
    if not words.has(key):
        return words.text("reason-task", part=words.part(part))
    return words.text(key, **part._asdict(), count=part.need - part.have, foes=foes)
