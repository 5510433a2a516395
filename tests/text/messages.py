"""What messages are made of."""

from fluent.syntax.visitor import Visitor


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
