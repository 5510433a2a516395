"""Small immutable values: records, and bags kept as tuples."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import lru_cache
from itertools import combinations
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def record(cls: type[T]) -> type[T]:
    """A dataclass that mypy holds frozen. Freezing it at run time would triple its cost."""
    return dataclass(unsafe_hash=True)(cls)


def plain(value: Any) -> Any:
    """A field's value as JSON has it."""
    return [plain(item) for item in value] if isinstance(value, tuple) else value


def fields_of(item: Any) -> dict[str, Any]:
    return {field.name: plain(getattr(item, field.name)) for field in fields(item)}


def id_of(cls: type) -> str:
    """ThatMakesSix is that_makes_six."""
    return sys.intern(re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower())


def without(bag: tuple[T, ...], *items: T) -> tuple[T, ...]:
    """The bag less one of each item."""
    left = [*bag]
    for item in items:
        left.remove(item)
    return tuple(left)


def changed(item: T, **changes: Any) -> T:
    """A record with some fields changed; `dataclasses.replace` takes four times as long."""
    return type(item)(**(vars(item) | changes))


@lru_cache(maxsize=4096)
def joined(bag: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    """Both bags, sorted so that equal bags are equal tuples."""
    return tuple(sorted(bag + more))


def distinct(items: Iterable[T]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(items))


def handfuls(bag: tuple[T, ...], most: int) -> tuple[tuple[T, ...], ...]:
    """Every different way to take from one up to `most` things out of a sorted bag."""
    return distinct(taken for size in range(1, most + 1) for taken in combinations(bag, size))
