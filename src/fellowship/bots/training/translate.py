"""Turns the plain Python of the features and the model into C++, so that each is written once.

It knows only what they use: numbers, loops, short lists, and tables that are indexed. A variable
keeps the type of its first value, `and` and `or` give truth values, and whole numbers that are
divided or index a table are never below zero. Other syntax is an error.
"""

import ast
import inspect
from collections.abc import Iterable
from typing import Any, Final

import numpy as np

_TYPES: Final = {"int": "Int", "float": "double", "bool": "bool", "None": "void"}
_GENERICS: Final = {"list": "List", "tuple": "std::tuple"}
_BUILTINS: Final = frozenset({"len", "min", "max", "sum", "sorted", "think"})
_OPERATORS: Final[dict[type, str]] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "/", ast.LShift: "<<",
    ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.And: "&&", ast.Or: "||", ast.Not: "!",
    ast.USub: "-", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">",
    ast.GtE: ">=",
}  # fmt: skip


class Program:
    """The definitions of all that has been asked for, each after those that it uses."""

    def __init__(self) -> None:
        self.definitions: list[str] = []
        self._names: dict[int, str] = {}

    def refer(self, value: Any) -> str:
        """C++ for a number, a table or a function."""
        if isinstance(value, int | float):
            return f"({value!r})" if isinstance(value, float) else f"({int(value)}LL)"
        if inspect.isbuiltin(value):
            return value.__name__
        if id(value) not in self._names:
            name = f"{getattr(value, '__name__', 'table').strip('_')}_{len(self._names)}"
            self._names[id(value)] = name
            is_table = isinstance(value, list)
            text = _table(name, value) if is_table else _Function(self, value).define(name)
            self.definitions.append(text)
        return self._names[id(value)]


def _table(name: str, rows: list[Any]) -> str:
    array = np.array(rows)
    kind, shape = "double" if array.dtype.kind == "f" else "int", "][".join(map(str, array.shape))
    return f"static const {kind} {name}[{shape}] = {{{str(array.ravel().tolist())[1:-1]}}};"


def _type(note: ast.expr | None, table: str = "auto") -> str:
    match note:
        case ast.Subscript(ast.Name(generic), of):
            parts = of.elts if isinstance(of, ast.Tuple) else [of]
            return f"{_GENERICS[generic]}<{', '.join(map(_type, parts))}>"
        case ast.Name("Table"):
            return table
        case ast.Name(record) if record not in _TYPES:
            return f"{record}&"
    return _TYPES[ast.unparse(note)] if note else "void"


class _Function:
    def __init__(self, program: Program, function: Any) -> None:
        function = inspect.unwrap(function)  # compiled, working it out beats remembering
        tree = ast.parse(inspect.getsource(function)).body[0]
        assert isinstance(tree, ast.FunctionDef)
        self.program, self.globals, self.tree = program, function.__globals__, tree
        self.parameters = {arg.arg: _type(arg.annotation) for arg in tree.args.args}
        self.locals = {*function.__code__.co_varnames, *function.__code__.co_cellvars} | {
            node.target.id
            for node in ast.walk(tree)
            if isinstance(node, ast.comprehension) and isinstance(node.target, ast.Name)
        }
        self.variables: dict[str, str] = {}

    def define(self, name: str) -> str:
        body = self.block(self.tree.body)
        parameters = ", ".join(f"{kind} {arg}_" for arg, kind in self.parameters.items())
        variables = "".join(f"{kind} {each}_;\n" for each, kind in self.variables.items())
        returns = _type(self.tree.returns, table="short*")  # the only tables returned are rows
        return f"static {returns} {name}({parameters}) {{\n{variables}{body}}}"

    def all(self, nodes: Iterable[ast.expr], between: str = ", ") -> str:
        return between.join(map(self.value, nodes))

    def value(self, node: ast.expr) -> str:
        value = self.value
        match node:
            case ast.Constant(number):
                return self.program.refer(number)
            case ast.Name(name) if name in self.locals:
                return f"{name}_"
            case ast.Name(name):
                return name if name in _BUILTINS else self.program.refer(self.globals[name])
            case ast.Attribute(ast.Name(module), name) if module not in self.locals:
                return self.program.refer(getattr(self.globals[module], name))
            case ast.Attribute(owner, name):
                return f"{value(owner)}.{name}"
            case ast.Subscript(items, ast.Slice(None, ast.expr() as most, None)):
                return f"first({value(items)}, {value(most)})"
            case ast.Subscript(ast.Call() as call, ast.Constant(int(index))):
                return f"std::get<{index}>({value(call)})"
            case ast.Subscript(items, ast.UnaryOp(ast.USub(), back)):
                return f"{value(items)}[len({value(items)}) - {value(back)}]"
            case ast.Subscript(items, place):
                return f"{value(items)}[{value(place)}]"
            case ast.BinOp(ast.List([item]), ast.Mult(), times):
                return f"repeated({value(item)}, {value(times)})"
            case ast.BinOp(left, ast.Div(), right):
                return f"(double({value(left)}) / {value(right)})"
            case ast.BinOp(left, ast.Mod() | ast.Pow() as op, right):
                function = "modulo" if isinstance(op, ast.Mod) else "std::pow"
                return f"{function}({value(left)}, {value(right)})"
            case ast.BinOp(left, other, right):
                return f"({value(left)} {_OPERATORS[type(other)]} {value(right)})"
            case ast.UnaryOp(sign, operand):
                return f"({_OPERATORS[type(sign)]}{value(operand)})"
            case ast.BoolOp(joint, operands):
                return f"({self.all(operands, _OPERATORS[type(joint)])})"
            case ast.Compare(left, signs, rights):
                steps = zip([left, *rights], signs, rights, strict=False)
                tests = (f"({value(a)} {_OPERATORS[type(o)]} {value(b)})" for a, o, b in steps)
                return f"({' && '.join(tests)})"
            case ast.IfExp(test, then, otherwise):
                return f"({value(test)} ? {value(then)} : {value(otherwise)})"
            case ast.Tuple(parts):
                return f"tuple({self.all(parts)})"
            case ast.List(parts):
                return f"list({self.all(parts)})" if parts else "{}"
            case ast.ListComp(item, [ast.comprehension(target, source, tests_)]):
                keep = f"if ({self.all(tests_, '&&') or 'true'}) kept.append({value(item)});"
                loop = self.loop(f"Int {value(target)}", source, keep)
                return f"[&] {{ List<Int> kept; {loop} return kept; }}()"
            case ast.Call(ast.Name("sum"), [ast.Subscript(items, ast.Slice(start, stop))]) if (
                start and stop
            ):
                return f"sum({self.all([items, start, stop])})"
            case ast.Call(ast.Name(kind), [number_]) if kind in _TYPES:
                return f"{_TYPES[kind]}({value(number_)})"
            case ast.Call(called, arguments, []):
                return f"{value(called)}({self.all(arguments)})"
        raise SyntaxError(f"{self.tree.name}: cannot translate {ast.unparse(node)}")

    def type_of(self, node: ast.expr) -> str:
        if any(isinstance(part, ast.ListComp) for part in ast.walk(node)):
            return "List<Int>" if isinstance(node, ast.ListComp) else "Int"
        return f"Var<decltype({self.value(node)})>"

    def target(self, node: ast.expr, kind: str) -> str:
        """What is assigned to, which is declared at the top of the function if it is new."""
        if isinstance(node, ast.Tuple):
            parts = (
                self.target(part, f"std::tuple_element_t<{i}, {kind}>")
                for i, part in enumerate(node.elts)
            )
            return f"std::tie({', '.join(parts)})"
        if isinstance(node, ast.Name) and node.id not in self.parameters:
            self.variables.setdefault(node.id, kind)
        return self.value(node)

    def loop(self, target: str, source: ast.expr, body: str) -> str:
        match source:
            case ast.Call(ast.Name("range"), arguments):
                bounds = list(map(self.value, arguments))
                start, stop, step = (["0", *bounds] if len(bounds) == 1 else bounds)[:2] + (
                    bounds[2:] or ["1"]
                )
                test = f"{step} > 0 ? each < stop : each > stop"
                head = f"Int each = {start}, stop = {stop}; {test}; each += {step}"
            case _:
                head = f"auto each : {self.value(source)}"
        return f"for ({head}) {{ {target} = each;\n{body}}}"

    def block(self, statements: Iterable[ast.stmt]) -> str:
        return "".join(f"{self.statement(each)}\n" for each in statements)

    def statement(self, node: ast.stmt) -> str:
        value = self.value
        match node:
            case ast.Expr(ast.Constant()):
                return ""
            case ast.Expr(call):
                return f"{value(call)};"
            case ast.Return(result):
                return f"return {value(result) if result else ''};"
            case ast.Continue() | ast.Break():
                return f"{ast.unparse(node)};"
            case ast.If(test, then, rest):
                return f"if ({value(test)}) {{\n{self.block(then)}}} else {{\n{self.block(rest)}}}"
            case ast.While(test, body, []):
                return f"while ({value(test)}) {{\n{self.block(body)}}}"
            case ast.For(target, source, body, []):
                counts = ast.unparse(source).startswith("range(")
                kind = "Int" if counts else f"Var<decltype({value(source)}[0])>"
                return self.loop(self.target(target, kind), source, self.block(body))
            case ast.AugAssign(changed, operator, by):
                return f"{value(changed)} {_OPERATORS[type(operator)]}= {value(by)};"
            case ast.AnnAssign(named, note, ast.expr() as given):
                return f"{self.target(named, _type(note))} = {value(given)};"
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(givens)):
                held = "".join(f"auto held{i} = {value(each)}; " for i, each in enumerate(givens))
                for i, (each, given) in enumerate(zip(targets, givens, strict=True)):
                    held += f"{self.target(each, self.type_of(given))} = held{i}; "
                return f"{{ {held}}}"
            case ast.Assign(targets, given):
                names = " = ".join(self.target(each, self.type_of(given)) for each in targets)
                return f"{names} = {value(given)};"
        raise SyntaxError(f"{self.tree.name}: cannot translate {ast.unparse(node)}")
