"""Prepositions that change with the word after them: Polish "z 99", but "ze 100".

A message is written with the short form. Where a placeable follows one, it is parsed into a call
of `BEFORE`, so that no message can forget the rule and the page needs no copy of it.
"""

import re
from typing import Final

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

_CONSONANT: Final = "[bcćdfghjklłmnńprsśtvwzźż]"
# Only "sto" and its thousands begin with a cluster: 100 to 199, and 100 000 to 199 999.
_HUNDRED: Final = "1[0-9][0-9](?:[0-9][0-9][0-9])*(?![0-9])"
_HISS: Final = "(?:s[zh]|s(?![zh])|rz|[zśźż])"
# Each preposition's long form, and the beginnings of words that call for it.
_LONG_FORMS: Final = {
    "pl": {
        "z": ("ze", f"^„?(?:{_HUNDRED}|{_HISS}{_CONSONANT}|w[sśz])"),
        "w": ("we", f"^„?[fvw]{_CONSONANT}"),
    }
}
_LAST_WORD: Final = re.compile(r"(\w+)(\s)\Z")


def before(word: object, beginning: str, long: str, short: str) -> str:
    return long if re.match(beginning, str(word), re.IGNORECASE) else short


class Prepositions(Visitor):
    """Rewrites, in place, the patterns that it visits."""

    def __init__(self, language: str) -> None:
        self._long_forms = _LONG_FORMS.get(language, {})

    def visit_Pattern(self, pattern: ast.Pattern) -> None:
        self.generic_visit(pattern)
        elements: list[ast.TextElement | ast.Placeable] = []
        for element, following in zip(pattern.elements, [*pattern.elements[1:], None], strict=True):
            if isinstance(element, ast.TextElement) and isinstance(following, ast.Placeable):
                elements += self._split(element, following)
            else:
                elements.append(element)
        pattern.elements = elements

    def _split(
        self, text: ast.TextElement, word: ast.Placeable
    ) -> list[ast.TextElement | ast.Placeable]:
        last = _LAST_WORD.search(text.value)
        if not last or last[1].lower() not in self._long_forms:
            return [text]
        short, space = last.groups()
        long, beginning = self._long_forms[short.lower()]
        forms = (beginning, long.capitalize() if short.istitle() else long, short)
        arguments = ast.CallArguments([word, *map(ast.StringLiteral, forms)])
        return [
            ast.TextElement(text.value[: last.start()]),
            ast.Placeable(ast.FunctionReference(ast.Identifier("BEFORE"), arguments)),
            ast.TextElement(space),
        ]
