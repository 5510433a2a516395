"""The model and the features, compiled by Numba from the very source that runs as plain Python."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from inspect import iscode, isfunction, ismodule
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numba
import numpy as np

from fellowship.bots.sight import slots
from fellowship.bots.training.model.turns import play_game


def _twin(function: Any) -> FunctionType:
    """The function with its tables as arrays, and with all that it calls compiled."""
    code = function.__code__
    used = {name for each in (code, *filter(iscode, code.co_consts)) for name in each.co_names}
    return FunctionType(code, {"__name__": function.__module__, **_fit(function.__globals__, used)})


def _fit(namespace: Mapping[str, Any], used: set[str]) -> dict[str, Any]:
    fitted = {}
    for name in sorted(namespace.keys() & used):
        value = namespace[name]
        if ismodule(value):
            value, members = ModuleType(value.__name__), vars(value)
            vars(value).update(_fit({k: v for k, v in members.items() if not ismodule(v)}, used))
        elif isfunction(value):
            value = _compiled(value)
        fitted[name] = np.array(value) if isinstance(value, list) else value
    return fitted


@cache
def _compiled(function: FunctionType) -> Any:
    return numba.njit(_twin(function), error_model="numpy")


@cache
def game_player() -> Any:
    """`play_game`, compiled. The first use on a machine takes a few minutes."""
    # Numba's cache watches only one file, so the name carries a digest of them all.
    sources = sorted(Path(slots.__file__).parent.parent.rglob("*.py"))
    twin = _twin(play_game)
    twin.__qualname__ += sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
    return numba.njit(twin, cache=True, error_model="numpy")
