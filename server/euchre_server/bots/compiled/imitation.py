"""One batch of learning to guess another player's card."""

from math import exp

from euchre_server.bots.compiled.jit import Ints, kernel
from euchre_server.bots.compiled.learning import Workings, pass_back
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import PackedHand
from euchre_server.bots.compiled.policy import customary, score_moves
from euchre_server.bots.compiled.rows import Mind


@kernel
def imitate(
    network: Network,
    gradient: Network,
    mind: Mind,
    workings: Workings,
    hands: list[PackedHand],
    cards: Ints,
) -> None:
    """Add to `gradient` from each hand's card. The scores are the log odds of its being chosen."""
    for example in range(len(cards)):
        hand = hands[example]
        listed, best = score_moves(network, mind, hand)
        card, total, is_listed = customary(hand, cards[example]), 0.0, False
        for place in range(listed):
            workings.results[place] = exp(mind.scores[place] - mind.scores[best])
            total += workings.results[place]
            is_listed |= mind.moves[place] == card
        if listed > 1 and is_listed:
            for place in range(listed):
                chosen = mind.moves[place] == card
                workings.errors[place] = workings.results[place] / total - chosen
            pass_back(network, gradient, mind, workings, hand, listed)
