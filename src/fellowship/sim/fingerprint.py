"""What decides a seed's game, as digests of the very files, so that no change goes unnoticed."""

import hashlib
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Final, NamedTuple, TypeVar

import fellowship
from fellowship.sim.errors import SimulationError
from fellowship.sim.loading import bot_factory

R = TypeVar("R")

PACKAGE: Final = Path(fellowship.__file__).parent
# Modules and packages. A package counts with all its data, such as the board or the weights.
RULES: Final = ("content", "engine", "cards", "game", "sim/playing")
RANDOM_PLAY: Final = ("bots/base", "insight")
THINKING: Final = ("bots", "insight", "odds")
_DECIDES_NOTHING: Final = frozenset({"__pycache__", "layout.toml"})


class Fingerprint(NamedTuple):
    rules: str
    bot: str  # its code and weights


@cache
def fingerprint(bot: str) -> Fingerprint:
    """The same on every system. One's own bot counts with ours, which it may well consult."""
    ours = _files(RANDOM_PLAY if bot == "random" else THINKING)
    return Fingerprint(_digest(_files(RULES)), _digest([*ours, *_own_files(bot)]))


def only_if_alike(bots: Sequence[str], work: Callable[[int], R]) -> Callable[[int], R]:
    """The work, for a pool. A worker refuses it if its games would not be the same as ours."""
    return partial(_if_alike, {bot: fingerprint(bot) for bot in bots}, work)


def _if_alike(ours: Mapping[str, Fingerprint], work: Callable[[int], R], seed: int) -> R:
    if any(fingerprint(bot) != ours[bot] for bot in ours):
        raise SimulationError("a worker has other rules, bot code or weights than this command")
    return work(seed)


def _files(parts: Iterable[str]) -> Iterator[Path]:
    for part in parts:
        path = PACKAGE / part
        yield from _within(path, "*") if (path / "__init__.py").exists() else [Path(f"{path}.py")]


def _own_files(bot: str) -> Iterator[Path]:
    """The bot's module, and the Python files of the package that it is in."""
    name, is_own, _ = bot.partition(":")
    if not is_own:
        return
    bot_factory(bot)
    if file := getattr(sys.modules.get(name), "__file__", None):
        yield Path(file)
    for folder in getattr(sys.modules.get(name.partition(".")[0]), "__path__", ()):
        yield from _within(Path(folder), "*.py")


def _within(folder: Path, pattern: str) -> Iterator[Path]:
    for path in folder.rglob(pattern):
        parts = path.relative_to(folder).parts
        if _DECIDES_NOTHING.isdisjoint(parts) and not path.name.startswith("."):
            yield path


def _digest(files: Iterable[Path]) -> str:
    """Of their contents alone: systems differ in their paths, order and line ends."""
    contents = (file.read_bytes().replace(b"\r\n", b"\n") for file in files if file.is_file())
    digests = sorted(hashlib.sha256(each).digest() for each in contents)
    return hashlib.sha256(b"".join(digests)).hexdigest()[:16]
