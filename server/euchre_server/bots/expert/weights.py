"""The network's weights on disk: a byte each, and a scale for each row."""

import zlib
from functools import cache
from pathlib import Path
from typing import Final
from zipfile import BadZipFile

import numpy as np

from euchre_protocol.errors import EuchreError
from euchre_protocol.rules import GAMES
from euchre_server.bots.compiled.jit import record
from euchre_server.bots.compiled.network import Network

SHIPPED: Final = {
    players: Path(__file__).with_name("networks") / f"{game.lower()}.npz"
    for players, game in GAMES.items()
}
"""By the number of players."""
HABITS: Final = SHIPPED[4].with_name("habits.npz")
"""For every game: see `compiled.habits`."""
_SMALL_LAYERS: Final = ("second", "bias", "last")


def save_network(network: Network, path: Path) -> None:
    scales = np.abs(network.first).max(axis=(1, 2), keepdims=True) / 63 + np.float32(1e-12)
    layers = {name: getattr(network, name).astype(np.float16) for name in _SMALL_LAYERS}
    first = np.round(network.first / scales).astype(np.int8)
    draft = path.with_name(path.name + ".part")
    with draft.open("wb") as file:
        np.savez_compressed(file, first=first, scales=scales, **layers)
    draft.replace(path)


@cache
def load_network(path: Path) -> Network:
    """Shared, so not to be changed."""
    return read_network(path)


def read_network(path: Path) -> Network:
    network = record(Network)
    try:
        with np.load(path) as stored:
            first = stored["first"] * stored["scales"]
            network.first[: len(first)] = first  # Facts that are newer than the file count for 0.
            for name in _SMALL_LAYERS:
                getattr(network, name)[:] = stored[name]
    except OSError as error:
        raise EuchreError(f"Can't read {path}: {error.strerror or error}.") from error
    except (ValueError, KeyError, TypeError, EOFError, BadZipFile, zlib.error) as error:
        raise EuchreError(f"{path} is not a network for this version of Expert.") from error
    return network
