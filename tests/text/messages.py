"""What messages are made of, and which are needed."""

import re
from importlib.resources import files

from fluent.syntax.visitor import Visitor

from fellowship.engine.abilities import ABILITIES


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def variables_in(words, keys):
    """Each message and attribute, with its variables. A name's forms are its language's own."""
    found = {}
    for key in keys:
        entry = words.entry(key)
        found[key] = Variables(entry.value).names
        for attribute in () if key.startswith("name-") else entry.attributes:
            found[f"{key}.{attribute.id.name}"] = Variables(attribute.value).names
    return found


def reasons_in_the_rules():
    """Every reason for which an action is refused, read from the source."""
    root = files("fellowship")
    source = "\n".join(
        path.read_text(encoding="utf-8")
        for package in ("engine", "cards")
        for path in (root / package).rglob("*.py")
    )
    givers = r"def (?:obstacle|why_not|refusal|_cannot_lead)\(.*\n((?:.+\n|\n(?= {8}))+)"
    return {
        reason
        for body in re.findall(givers, source)
        for reason in re.findall(r'(?:return|else|or) "(\w+)"', body)
    } | {ability.elsewhere for ability in ABILITIES.values()}
