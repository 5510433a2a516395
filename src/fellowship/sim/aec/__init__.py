"""The game as a PettingZoo AEC environment. `docs/pettingzoo.md` describes its spaces."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "the environment needs PettingZoo: pip install pettingzoo", name="pettingzoo"
    )

from fellowship.sim.aec.choosing import decode, encode, spell
from fellowship.sim.aec.environment import env
from fellowship.sim.aec.observation import LAYOUT
from fellowship.sim.aec.words import ACTIONS

__all__ = ["ACTIONS", "LAYOUT", "decode", "encode", "env", "spell"]
