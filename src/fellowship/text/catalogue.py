"""One language's messages, and the functions through which they decline names.

Messages are given ids, and each language asks for the form that it needs: `{ TO($location) }` is
"to Moria" or "do Morii". A form is the attribute of that name on `name-<id>`, or else what the
language's `form-<form>` makes of it. Several ids travel as one string, joined by "+". A pair's name
has the attribute `plural`, which `AGREE` looks for.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from importlib.resources import files
from typing import Any, Final

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from fellowship.content.board import LINES
from fellowship.content.decks import DARKENINGS, LINE_CARDS, REGION_CARDS
from fellowship.engine.errors import Complaint, Fault
from fellowship.text.prepositions import Prepositions, before

FORMS: Final = ("gen", "dat", "acc", "ins", "loc", "at", "to", "from")
_ENTRY: Final = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-#a-zA-Z]).*)*", re.MULTILINE)


def colour_of(line: str) -> str:
    return line.rpartition("_")[2]


# Names that are made of others: the message that makes each, and its arguments.
COMPOSED: Final[dict[str, tuple[str, dict[str, str]]]] = {
    **{
        card: ("title-region-card", {"region": face.region, "symbol": face.symbol})
        for card, face in REGION_CARDS.items()
    },
    **{card: ("title-darkening", {"location": at}) for card, at in DARKENINGS.items()},
    **{
        line: ("title-line", {"colour": colour_of(line), "start": route[0], "end": route[-1]})
        for line, route in LINES.items()
    },
    **{
        card: ("title-shadow-card", {"colour": colour_of(line), "start": start, "order": order})
        for card, (line, start, order) in LINE_CARDS.items()
    },
}


def sources(language: str, *folder: str) -> dict[str, str]:
    """The text of each file in a folder of the language, by the file's name less its ending."""
    path = files(__package__).joinpath("locales", language, *folder)
    return {
        file.name.removesuffix(".ftl"): file.read_text(encoding="utf-8")
        for file in sorted(path.iterdir(), key=str)
        if file.name.endswith(".ftl")
    }


def entries_in(source: str) -> dict[str, str]:
    """Each message's own lines, by its key."""
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source)}


class _References(Visitor):
    def __init__(self) -> None:
        self.keys: set[str] = set()

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.keys.add(node.id.name)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.keys.add(f"-{node.id.name}")


class Catalogue:
    """A message is parsed when it is first wanted: parsing them all would delay every start."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._entries: dict[str, str] = {}
        self.card_of: dict[str, str] = {}  # for each key, the card in whose file it stands
        for source in sources(language).values():
            self._entries |= entries_in(source)
        # A new card is played in English until it is translated.
        for each in dict.fromkeys(("en", language)):
            for card, source in sources(each, "cards").items():
                own = entries_in(source)
                self._entries |= own
                self.card_of |= dict.fromkeys(own, card)
        self._parsed: dict[str, ast.Message | ast.Term] = {}
        functions: dict[str, Callable[..., Any]] = {
            form.upper(): partial(self.declined, form) for form in FORMS
        }
        functions |= {"NAME": self.name, "AGREE": self._agree, "COUNT": self._counted}
        functions["BEFORE"] = before
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._format = lru_cache(maxsize=32768)(self._format_anew)

    def all_keys(self) -> list[str]:
        return list(self._entries)

    def has(self, key: str) -> bool:
        """Whether there is such a message, or with "key.attribute" such an attribute."""
        key, _, attribute = key.partition(".")
        if key not in self._entries:
            return False
        return not attribute or any(a.id.name == attribute for a in self.entry(key).attributes)

    def entry(self, key: str) -> ast.Message | ast.Term:
        if key not in self._parsed:
            resource = FluentParser(with_spans=False).parse(self._entries[key])
            entry = resource.body[0]
            if not isinstance(entry, ast.Message | ast.Term):
                raise ValueError(f"the {self.language} message {key!r} is not valid Fluent")
            Prepositions(self.language).visit(entry)
            references = _References()
            references.visit(entry)
            for other in references.keys - {key}:
                self.entry(other)
            self._bundle.add_resource(resource)
            self._parsed[key] = entry
        return self._parsed[key]

    def text(self, key: str, /, **args: Any) -> str:
        """The message, or with "key.attribute" its attribute. A list stands for several ids."""
        return self._format(key, *map(self._argument, args, args.values()))

    def error(self, error: Complaint | Exception | str) -> str:
        """An error in this language; as it is, if it is plain text or some library's."""
        said = error.complaint if isinstance(error, Fault) else error
        if isinstance(said, Complaint):
            return self.text(f"error-{said.key}", **said.details)
        return str(said)

    def _argument(self, name: str, value: Any) -> tuple[str, Any]:
        if isinstance(value, Complaint | Exception):
            return name, self.error(value)
        if isinstance(value, str | int | float):
            return name, value
        if isinstance(value, Sequence):
            return name, "+".join(map(str, value))
        return name, "" if value is None else str(value)

    def _format_anew(self, path: str, *args: tuple[str, Any]) -> str:
        key, _, attribute = path.partition(".")
        self.entry(key)
        message = self._bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        text, errors = self._bundle.format_pattern(pattern, dict(args))  # type: ignore[arg-type]
        if errors:
            raise ValueError(f"the {self.language} message {path!r} failed: {errors[0]}")
        return str(text)

    def name(self, ids: str) -> str:
        """What a thing is called. An id that this version does not know stands as it is."""
        if "+" in ids:
            return self._joined(ids, self.name)
        if ids in COMPOSED:
            key, args = COMPOSED[ids]
            return self.text(key, **args)
        return self.text(f"name-{ids}") if f"name-{ids}" in self._entries else ids

    def listed(self, items: Iterable[str], key: str = "form-list") -> str:
        """The items as a sentence lists them: "a, b and c"."""
        *first, last = list(items) or [""]
        return self.text(key, first=", ".join(first), last=last) if first else last

    def declined(self, form: str, ids: str) -> str:
        def one(id: str) -> str:
            own = f"name-{id}.{form}"
            return self.text(own) if self.has(own) else self.text(f"form-{form}", id=id)

        return self._joined(ids, one)

    def _joined(self, ids: str, named: Callable[[str], str]) -> str:
        """A pair's name has an "and" of its own, so a list with one may need another word."""
        each = ids.split("+")
        pairs = any(self.has(f"name-{id}.plural") for id in each)
        return self.listed(map(named, each), "form-list-with-pairs" if pairs else "form-list")

    def _agree(self, ids: str, singular: str, plural: str) -> str:
        """The verb that agrees with these characters: Frodo & Sam are two."""
        return plural if "+" in ids or self.has(f"name-{ids}.plural") else singular

    def _counted(self, ids: str, each: int = 1) -> str:
        """So many of each thing: "2 Elven troops and 1 Gondor troop"."""
        counts = Counter(filter(None, ids.split("+")))
        return self.listed(
            self.text(f"count-{id}", count=count * int(each)) for id, count in counts.items()
        )
