"""The model and the features, compiled from the very source that also runs as plain Python."""

import ctypes
import os
import platform
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

import numpy as np
from platformdirs import user_cache_path

from fellowship.bots.judge import Describer, Mind
from fellowship.bots.network import shipped
from fellowship.bots.sight import packing, slots
from fellowship.bots.sight.brief import Brief, Floats
from fellowship.bots.sight.features import describe
from fellowship.bots.thinker import DEFAULT_BUDGET, Thinker
from fellowship.bots.training.model.desk import FIRST_LAYER, OUTPUTS, SECOND_LAYER, Desk
from fellowship.bots.training.model.turns import play_game
from fellowship.bots.training.translate import Program

_EXACT: Final = ("-O2", "-ffp-contract=off")  # the arithmetic that Python does, to the last bit
_WIDE: Final = ("-mprefer-vector-width=512",) if platform.machine() == "x86_64" else ()
_FAST: Final = ("-O3", "-march=native", "-ffast-math", *_WIDE)
_ELEMENTS: Final = {"float64": "double", "float32": "float", "int64": "Int", "int16": "short"}
_BUILT: Final[dict[str, Any]] = {}


def compiler() -> str | None:
    return shutil.which(os.environ.get("CXX", "c++"))


def _struct(record: Brief | Desk) -> str:
    """A C++ struct that lies in memory as `_words` lays the record out."""
    inner, fields = "", ""
    for name, field in record._asdict().items():
        if isinstance(field, Brief):
            inner, kind = _struct(field), "Brief"
        else:
            element = _ELEMENTS[field.dtype.name]
            kind = f"Matrix<{element}>" if field.ndim == 2 else f"{element}*"
        fields += f"{kind} {name}; "
    return f"{inner}struct {type(record).__name__} {{ {fields}}};\n"


def _words(record: Sequence[Any]) -> Iterator[int]:
    for field in record:
        if isinstance(field, Brief):
            yield from _words(field)
        else:
            yield field.ctypes.data
            yield from field.shape if field.ndim == 2 else ()


def _build(source: str, flags: Sequence[str]) -> Path:
    folder = user_cache_path("fellowship", ensure_exists=True)
    library = folder / f"{sha256(f'{flags}{source}'.encode()).hexdigest()[:16]}.so"
    if not library.exists():
        with TemporaryDirectory(dir=folder) as scratch:
            Path(scratch, "all.cpp").write_text(source, encoding="utf-8")
            # Linked apart, or -ffast-math would change the arithmetic of the whole process.
            for step in (["-std=c++20", "-fPIC", *flags, "-c", "all.cpp"], ["-shared", "all.o"]):
                subprocess.run([compiler() or "c++", *step], cwd=scratch, check=True)
            Path(scratch, "a.out").replace(library)
    return library


def _entry(
    function: Callable[..., Any], record: Brief | Desk, body: str, flags: Sequence[str]
) -> Any:
    """`body`, compiled. It has the record, two buffers and a count, and may `call` the function."""
    if function.__name__ not in _BUILT:
        program = Program()
        name = program.refer(function)
        source = "\n".join(
            (
                f"constexpr int FEATURES = {slots.COUNT}, OUTPUTS = {OUTPUTS};",
                f"constexpr int FIRST_LAYER = {FIRST_LAYER}, SECOND_LAYER = {SECOND_LAYER};",
                (files(__package__) / "prelude.h").read_text(encoding="utf-8"),
                _struct(record),
                *program.definitions,
                f"#define call {name}",
                f'extern "C" Int entry({type(record).__name__}& record, void* one, void* two,',
                f"Int count) {{ {body} }}",
            )
        )
        entry = ctypes.CDLL(str(_build(source, flags))).entry
        entry.argtypes, entry.restype = [*[ctypes.c_void_p] * 3, ctypes.c_int64], ctypes.c_int64
        _BUILT[function.__name__] = entry
    return _BUILT[function.__name__]


def play_compiled(desk: Desk, features: Floats, luck: Floats) -> int:
    """`play_game`."""
    body = f"""return call(record, Matrix<float>{{(float*)one, count, {slots.COUNT}}},
        Matrix<double>{{(double*)two, count, {luck.shape[1]}}});"""
    entry, words = _entry(play_game, desk, body, _FAST), np.fromiter(_words(desk), np.int64)
    return int(entry(words.ctypes.data, features.ctypes.data, luck.ctypes.data, len(features)))


def describer(brief: Brief) -> Describer:
    """`judge.describer`."""
    body = f"""for (Int i = 0; i < count; i++)
        call((unsigned char*)one + i * {packing.SIZE}, record, (double*)two + i * {slots.COUNT});
        return count;"""
    entry = _entry(describe, brief, body, _EXACT)

    def describe_all(rows: Sequence[bytes]) -> Floats:
        features, words = np.zeros((len(rows), slots.COUNT)), np.fromiter(_words(brief), np.int64)
        entry(words.ctypes.data, b"".join(rows), features.ctypes.data, len(rows))
        return features

    return describe_all


def planner(seed: int | None = None) -> Thinker:
    """Makes the planner's very moves in a fraction of its time, for measuring it."""
    return Thinker(seed, Mind(shipped(), describer), DEFAULT_BUDGET)
