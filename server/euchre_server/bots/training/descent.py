"""Gradient descent on a network, whatever it is to learn."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from random import Random
from typing import Any, Final, Protocol, cast

import numpy as np

from euchre_server.bots.compiled.blocks import BLOCK
from euchre_server.bots.compiled.jit import Floats, record
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.rows import WIDE
from euchre_server.bots.training.progress import Progress

SAVE_EVERY: Final = 128
"""Steps."""
WEIGHT_DECAY: Final = 0.1


class Learner(Protocol):
    """One thread's share of each step."""

    def learn(self, gradient: Network, seed: int) -> None:
        """Add to the gradient."""


class Descent:
    """Improves a network in place. Stopped and begun again, it ends with the very same weights."""

    def __init__(
        self,
        network: Network,
        learners: Sequence[Learner],
        steps: int,
        rate: float,
        rng: Random,
        progress: Progress,
    ) -> None:
        self.steps, self._rate, self._rng, self._progress = steps, rate, rng, progress
        self._learners = [(learner, record(Network)) for learner in learners]
        self._optimiser = _Adam(_flat(network))
        self.done = 0
        if saved := progress.restore(tuple[int, list[bytes]]):
            self.done, arrays = saved
            for array, values in zip(self._optimiser.state, arrays, strict=True):
                array[:] = np.frombuffer(values, np.float32)

    def run(self) -> Iterator[int]:
        """Yields each step's number as it is done."""
        threads = len(self._learners)
        seeds = [[self._rng.getrandbits(32) for _ in range(threads)] for _ in range(self.steps)]
        with ThreadPoolExecutor(threads) as pool:
            for step in range(self.done, self.steps):
                gradient, *rest = pool.map(self._gradient, range(threads), seeds[step])
                for other in rest:
                    gradient += other
                self.done = step + 1
                warm_up, cool_down = min(1, self.done / 50), 1 - step / self.steps
                self._optimiser.step(gradient, self._rate * warm_up * cool_down, self.done)
                if self.done % SAVE_EVERY == 0:
                    self._progress.save((self.done, [a.data for a in self._optimiser.state]))
                yield step

    def _gradient(self, thread: int, seed: int) -> Floats:
        learner, gradient = self._learners[thread]
        _flat(gradient)[:] = 0
        learner.learn(gradient, seed)
        return _flat(gradient)


def new_network(seed: int) -> Network:
    network, rng = record(Network), np.random.default_rng(seed)
    network.first[:] = rng.normal(-0.003, 0.04, network.first.shape)
    network.second[:] = rng.normal(0, (2 / WIDE / BLOCK) ** 0.5, network.second.shape)
    network.last[:] = rng.normal(0, 0.3 / BLOCK**0.5, network.last.shape)
    return network


def fingerprint(network: Network) -> str:
    return sha256(_flat(network).tobytes()).hexdigest()[:8]


class _Adam:
    """AdamW, working in place: the arrays are large beside the time that a batch takes."""

    def __init__(self, weights: Floats) -> None:
        self._weights = weights
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self.state = weights, self._mean, self._square

    def step(self, gradient: Floats, rate: float, number: int) -> None:
        """Uses `gradient` up. The first step is number 1."""
        gradient += 1e-12  # Keeps unused rows' averages from decaying into slow subnormals.
        self._mean *= 0.8
        self._mean += gradient
        self._square *= 0.995
        self._square += np.square(gradient, out=gradient)
        change = np.sqrt(self._square, out=gradient)
        # What nothing has been learnt about, such as the bidding when it is left out, is kept.
        np.multiply(self._weights, 1 - rate * WEIGHT_DECAY, out=self._weights, where=change > 1e-9)
        change += 0.1
        np.divide(self._mean, change, out=change)
        change *= rate * 0.2 * ((1 - 0.995**number) / 0.005) ** 0.5
        self._weights -= change


def _flat(network: Network) -> Floats:
    return np.frombuffer(cast(Any, network).base, np.float32)
