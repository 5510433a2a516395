"""Finding a bot, by its name or by its import path."""

import inspect
import sys
import sysconfig
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Protocol

from fellowship import Game, Move
from fellowship.bots import BOTS, make_bot
from fellowship.engine.errors import quoted, unknown
from fellowship.sim.errors import SimulationError


class Player(Protocol):
    def choose(self, game: Game, /) -> Move | str: ...


@cache
def bot_factory(name: str) -> Callable[[int], Player]:
    """What makes the bot from a seed. A factory of one's own may do without the seed."""
    if name in BOTS:
        return partial(make_bot, name)
    if ":" not in name:
        raise SimulationError(f"{unknown('bot', name, BOTS)} (one's own is module:factory)")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)  # last, so that no file here hides a library
    try:
        factory = resolve_name(name)
        parameters = inspect.signature(factory).parameters
    except Exception as error:
        raise SimulationError(f"cannot load the bot {quoted(name)}: {fault(error)}") from error
    if "seed" in parameters:
        return lambda seed: factory(seed=seed)
    return lambda _: factory()


def fault(error: BaseException) -> str:
    """An exception from other people's code, on one line, with the last line of theirs to run."""
    libraries = (sysconfig.get_path("stdlib"), str(Path(__file__).parent), "<")
    frames = [f for f in extract_tb(error.__traceback__) if not f.filename.startswith(libraries)]
    place = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{place}"
