"""Messages as plain JSON, which the page's `lib/words.js` formats."""

from typing import Final

from fluent.syntax import ast
from typing_extensions import TypedDict

from fellowship.text.catalogue import COMPOSED, Catalogue

# What the server words itself, or only the terminal says.
SERVER_ONLY: Final = (
    *("move-", "prompt-", "event-", "card-", "part-", "obstacle-", "rule-", "title-"),
    *("error-", "terminal-", "cli-"),
)


class Expression(TypedDict, total=False):
    """A variable `v`; a message `m`; a function `f` with arguments `a` and options `o`;
    or a selector `s` with cases `c` and the default `d`."""

    v: str
    m: str
    f: str
    a: list["Pattern"]
    o: dict[str, "Pattern"]
    s: "Pattern"
    c: dict[str, "Pattern"]
    d: str


Piece = str | float | Expression
Pattern = Piece | list[Piece]


def compile_messages(catalogue: Catalogue, prefixes: tuple[str, ...] | None) -> dict[str, Pattern]:
    def wanted(key: str) -> bool:
        return not key.startswith(SERVER_ONLY) if prefixes is None else key.startswith(prefixes)

    messages: dict[str, Pattern] = {
        f"name-{id}": catalogue.name(id) for id in COMPOSED if wanted(f"name-{id}")
    }
    for key in filter(wanted, catalogue.all_keys()):
        entry = catalogue.entry(key)
        if entry.value:
            messages[key] = _compiled(entry.value)
        for attribute in entry.attributes:
            messages[f"{key}.{attribute.id.name}"] = _compiled(attribute.value)
    return messages


def _compiled(node: ast.SyntaxNode) -> Pattern:
    if not isinstance(node, ast.Pattern):
        return _piece(node)
    pieces = [_piece(element) for element in node.elements]
    return pieces[0] if len(pieces) == 1 else pieces


def _piece(node: ast.SyntaxNode) -> Piece:
    match node:
        case ast.TextElement():
            return node.value
        case ast.Placeable():
            return _piece(node.expression)
        case ast.StringLiteral() | ast.NumberLiteral():
            return node.parse()["value"]
        case ast.VariableReference():
            return {"v": node.id.name}
        case ast.MessageReference() | ast.TermReference():
            key = f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name
            return {"m": f"{key}.{node.attribute.name}" if node.attribute else key}
        case ast.FunctionReference():
            return {
                "f": node.id.name,
                "a": [_compiled(argument) for argument in node.arguments.positional],
                "o": {option.name.name: _compiled(option.value) for option in node.arguments.named},
            }
        case ast.SelectExpression():
            return {
                "s": _compiled(node.selector),
                "c": {_case(each): _compiled(each.value) for each in node.variants},
                "d": next(_case(each) for each in node.variants if each.default),
            }
    raise TypeError(f"the page cannot format a {type(node).__name__}")


def _case(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
