"""The kernels behind one decision: replay the hand, score the moves, and try them on many deals."""

import numpy as np

from euchre_server.bots.compiled.habits import play_with_habits
from euchre_server.bots.compiled.inference import MovesSoFar, wander
from euchre_server.bots.compiled.jit import Ints, kernel
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import PackedHand
from euchre_server.bots.compiled.policy import score_moves
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.sampler import Clues, lay_out


@kernel
def first_impressions(network: Network, mind: Mind, hand: PackedHand) -> int:
    """Leave the moves and the network's scores in `mind`, and say how many there are."""
    return score_moves(network, mind, hand)[0]


@kernel
def simulate(
    network: Network,
    habits: Network,
    mind: Mind,
    clues: Clues,
    history: MovesSoFar,
    hands: list[PackedHand],
    walkers: Ints,
    steps: int,
    moves: Ints,
    endings: Ints,
    seed: int,
) -> None:
    """For each row of `walkers`, wander on to another deal, and play every move out on it.

    `hands` has one from before each move of the history, then the present one, then a spare.
    """
    np.random.seed(seed)
    now, spare = history.length, history.length + 1
    for walker in range(len(walkers)):
        wander(network, habits, mind, clues, history, hands, walkers[walker], steps)
        lay_out(hands[now], walkers[walker])
        for place in range(len(moves)):
            hands[spare] = hands[now]
            endings[walker, place] = play_with_habits(
                network, habits, mind, history.pulls[0], hands[spare], moves[place]
            )
