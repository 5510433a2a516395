"""Messages as plain JSON, which the page's `lib/words.js` formats.

A pattern is a string or a list of patterns, or else one of: `{"v": variable}`, `{"m": key}`,
`{"f": function, "a": arguments, "o": options}` and `{"s": selector, "c": cases, "d": default}`.
"""

from typing import Any, Final

from fluent.syntax import ast

from fellowship.text.catalogue import COMPOSED, Catalogue

# What the server words itself, or only the terminal says.
SERVER_ONLY: Final = (
    *("move-", "prompt-", "event-", "card-", "part-", "obstacle-", "rule-", "title-"),
    *("error-", "terminal-", "cli-"),
)


def compile_messages(catalogue: Catalogue, prefixes: tuple[str, ...] | None) -> dict[str, Any]:
    def wanted(key: str) -> bool:
        return not key.startswith(SERVER_ONLY) if prefixes is None else key.startswith(prefixes)

    messages = {f"name-{id}": catalogue.name(id) for id in COMPOSED if wanted(f"name-{id}")}
    for key in filter(wanted, catalogue.all_keys()):
        entry = catalogue.entry(key)
        if entry.value:
            messages[key] = _compiled(entry.value)
        for attribute in entry.attributes:
            messages[f"{key}.{attribute.id.name}"] = _compiled(attribute.value)
    return messages


def _compiled(node: ast.SyntaxNode) -> Any:
    match node:
        case ast.Pattern():
            parts = [_compiled(element) for element in node.elements]
            return parts[0] if len(parts) == 1 else parts
        case ast.TextElement():
            return node.value
        case ast.Placeable():
            return _compiled(node.expression)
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
