"""The features, compiled by Numba from the very source that a player runs as plain Python."""

from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from inspect import iscode, isfunction
from pathlib import Path
from types import FunctionType
from typing import Any

import numba
import numpy as np

from fellowship.bots.judge import Describer
from fellowship.bots.sight import slots
from fellowship.bots.sight.brief import Brief, Floats
from fellowship.bots.sight.features import describe


def _twin(function: Any) -> FunctionType:
    """The function with its tables as arrays, and with all that it calls compiled."""
    names = {"__name__": function.__module__}
    code = function.__code__
    for each in (code, *filter(iscode, code.co_consts)):
        for name in function.__globals__.keys() & each.co_names:
            value = function.__globals__[name]
            if isfunction(value):
                value = _compiled(value)
            names[name] = np.array(value) if isinstance(value, list) else value
    return FunctionType(code, names)


@cache
def _compiled(function: FunctionType) -> Any:
    return numba.njit(_twin(function), error_model="numpy")


def _describe_rows(rows: Any, brief: Brief, out: Floats) -> None:
    for i in range(len(rows)):
        describe(rows[i], brief, out[i])


@cache
def _kernel() -> Any:
    # Numba's cache watches only this file, so the name carries a digest of the others.
    sources = sorted(Path(slots.__file__).parent.glob("*.py"))
    twin = _twin(_describe_rows)
    twin.__qualname__ += sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    return numba.njit(twin, cache=True)


def describer(brief: Brief) -> Describer:
    """Gives what `judge.describer` does, many times faster. Its first use takes half a minute."""

    def describe_all(rows: Sequence[bytes]) -> Floats:
        numbers = np.frombuffer(b"".join(rows), np.uint8).astype(np.int64).reshape(len(rows), -1)
        out = np.zeros((len(rows), slots.COUNT))
        _kernel()(numbers, brief, out)
        return out

    return describe_all
