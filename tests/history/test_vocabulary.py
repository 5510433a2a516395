"""Stored games hold these names. Adding one is safe; any other change needs a new save format.

After adding a step, an event or a verb: python -m tests.record
"""

from pathlib import Path

from fellowship.engine.events import EVENTS
from fellowship.engine.moves import VERBS
from fellowship.engine.state import Roll
from fellowship.engine.steps import STEPS
from fellowship.position.pending import hints

PINNED = Path(__file__).with_name("format_1_vocabulary.txt")


def vocabulary():
    kinds = {
        "step": {name: hints(step) for name, step in STEPS.items()},
        "event": {name: hints(event) for name, event in EVENTS.items()},
        "verb": VERBS,
        "record": {"roll": hints(Roll)},
    }
    return {
        f"{kind} {name}({', '.join(sorted(fields))})"
        for kind, named in kinds.items()
        for name, fields in named.items()
    }


def pinned():
    return set(PINNED.read_text().splitlines())


def test_nothing_that_a_save_may_hold_has_changed():
    assert pinned() - vocabulary() == set()


def test_all_that_a_save_may_hold_is_pinned():
    assert vocabulary() - pinned() == set(), "run `python -m tests.record` to pin what is new"


def pin():
    PINNED.write_text("\n".join(sorted(pinned() | vocabulary())) + "\n")
