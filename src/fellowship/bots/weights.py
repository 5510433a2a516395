"""Networks in files. Each input's weights are stored under its name."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from typing import IO, Any, Final
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.lib.npyio import NpzFile

from fellowship.bots.network import Network, Trained
from fellowship.bots.sight import inputs
from fellowship.bots.sight.arrays import Array

SHIPPED: Final = files(__package__) / "weights.npz"
FORMAT: Final = 2
LARGEST_FILE: Final = 256 * 2**20  # unpacked
_BY_INPUT: Final = ("mean", "scale", "straight", "first")


class BadWeights(ValueError):
    """A file of weights, or of a training folder, cannot be used. The message says why."""


@contextmanager
def arrays_in(file: IO[bytes]) -> Iterator[Mapping[str, Array]]:
    """Whatever goes wrong in reading them is raised as `BadWeights`."""
    try:
        if sum(each.file_size for each in ZipFile(file).infolist()) > LARGEST_FILE:
            raise BadWeights(f"it unpacks to more than {LARGEST_FILE >> 20} MB")
        with NpzFile(file) as arrays:
            if arrays["format"] > FORMAT:
                raise BadWeights("it was written by a newer version of Fellowship")
            yield arrays
    except BadWeights:
        raise
    except (BadZipFile, EOFError, zlib.error, LookupError, TypeError, ValueError) as error:
        raise BadWeights("it is damaged, or is not one that `fellowship train` wrote") from error


def heading() -> dict[str, Any]:
    """What a file needs beside its arrays, so that it can be read whatever cards come and go."""
    return {"format": FORMAT, "inputs": np.array(inputs().names, bytes)}


def input_names(arrays: Mapping[str, Array]) -> list[str]:
    """Those that a file's rows stand for. Format 1 holds none, for its inputs were fixed."""
    if arrays["format"] == 1:
        with (files(__package__) / "format_1_inputs.npz").open("rb") as file, np.load(file) as old:
            return [name.decode() for name in old["inputs"]]
    return [name.decode() for name in arrays["inputs"]]


def by_name(stored: Array, names: Sequence[str], otherwise: Array | float = 0) -> Array:
    """Stored rows in the order of today's inputs. Those of inputs that are gone are left out."""
    if len(stored) != len(names):
        raise BadWeights(f"it has {len(stored)} rows for {len(names)} inputs")
    number = inputs().number
    rows = np.full((len(number), *stored.shape[1:]), otherwise, stored.dtype)
    kept = [row for row, name in enumerate(names) if name in number]
    rows[[number[names[row]] for row in kept]] = stored[kept]
    return rows


def network_in(arrays: Mapping[str, Array], prefix: str = "") -> Network:
    """An input that the file does not know starts at zero, and is free to be learned."""
    names = input_names(arrays)
    fields = {field: arrays[prefix + field] for field in Network._fields}
    for field in _BY_INPUT:
        fields[field] = by_name(fields[field], names, inputs().doubt if field == "scale" else 0)
    network = Network(**fields)
    # This also fails if the layers do not fit together.
    outputs = network.outputs(np.zeros((1, len(network.mean))))
    if outputs.shape != (1, 2) or not all(np.isfinite(array).all() for array in network):
        raise BadWeights("its network gives no numbers")
    return network


def load(file: IO[bytes]) -> Network:
    """Raises `BadWeights`."""
    with arrays_in(file) as arrays:
        return network_in(arrays)


def save(network: Network, file: IO[bytes]) -> None:
    np.savez_compressed(file, **heading(), **network.cast(np.float32)._asdict())


def shipped() -> Network:
    with SHIPPED.open("rb") as file:
        return load(file)


@cache
def shipped_mind() -> Trained:
    return Trained(shipped())
