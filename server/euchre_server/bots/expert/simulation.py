"""Moves tried out on deals that fit what a seat has seen and heard."""

from random import Random
from typing import Final, NamedTuple

import numpy as np

from euchre_server.bots.compiled.habits import stage_of
from euchre_server.bots.compiled.inference import MovesSoFar
from euchre_server.bots.compiled.jit import Ints, record
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.search import simulate
from euchre_server.bots.expert.packed_view import PackedView, sample
from euchre_server.bots.expert.weights import HABITS, load_network

WALKERS: Final = 24
STEPS: Final = (10, 10, 20, 40, 40)
"""Swaps between one deal and the next: for the bids, then each trick. Later, more are refused."""
SETTLING: Final = 5
"""Rounds before a walk is trusted to have forgotten its first, unweighted deal."""


class Style(NamedTuple):
    """How another player may play, all through a hand. A row is for the bids, then each trick."""

    share: float
    """How likely they are to have this style."""
    tolerances: tuple[float, ...]
    """By about how many points their moves stray from the network's."""
    pulls: tuple[float, ...]
    """How many points the habitual card is worth to them, over what the network says."""
    oddity: float
    """How often they move at random. Never 0: one odd move mustn't mislead us."""
    slip: float
    """How often they play another of equal cards than the customary one."""


# One who plays much as Expert does, and one with ways of their own. The rows are those under which
# Expert's moves, and Normal's, are likeliest. People slip about one time in three.
STYLES: Final = (
    Style(0.7, (0.03, 0.02, 0.04, 0.06, 0.05), (0, 0.02, 0.04, 0.08, 0.1), 0.002, 0.003),
    Style(0.3, (0.25, 0.2, 0.2, 0.2, 0.2), (0, 0.28, 0.28, 0.28, 0.28), 0.05, 0.35),
)


class Simulation:
    """Independent random walks over the deals.

    One walk's deals resemble each other, so errors are judged by the spread between walks.
    """

    def __init__(self, network: Network, view: PackedView, seed: int) -> None:
        clues, history = view.clues(), record(MovesSoFar)
        history.seat, history.length = view.decision.seat, len(view.moves)
        history.moves[: history.length] = view.moves
        for place, style in enumerate(STYLES):
            history.shares[place], history.tolerances[place] = style.share, style.tolerances
            history.pulls[place] = style.pulls
            history.oddities[place], history.slips[place] = style.oddity, style.slip
        self._rng, self._steps = Random(seed), STEPS[stage_of(view.now)]
        self.deals = sample(clues, WALKERS, seed)
        """Where each walk has got to."""
        self._state = (
            network,
            load_network(HABITS),
            record(Mind),
            clues,
            history,
            view.hands,
            self.deals,
        )
        self.play(np.zeros(0, np.int64), SETTLING)

    def play(self, moves: Ints, rounds: int) -> Ints:
        """The endings, by round, walk and move. Every move meets the same deals."""
        endings = np.zeros((rounds, WALKERS, len(moves)), np.int64)
        for results in endings:
            simulate(*self._state, self._steps, moves, results, self._rng.getrandbits(32))
        return endings
