"""One batch of training: the network plays itself, and every choice is checked against the rest.

At each decision the likely moves are played out on the real deal. The network, which sees one hand
only, is pulled towards the differences between those results. Over many deals the luck cancels,
and what is left is each move's worth given what the seat knew.
"""

from math import exp
from typing import Final

import numpy as np

from euchre_server.bots.compiled.bits import BENNY, suit_of
from euchre_server.bots.compiled.jit import Floats, helper, kernel
from euchre_server.bots.compiled.learning import Workings, pass_back
from euchre_server.bots.compiled.moves import advance
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import (
    PackedHand,
    is_settled,
    open_bidding,
    side_of,
)
from euchre_server.bots.compiled.policy import careless_choice, play_out, score_moves
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.sampler import any_of

# The hands that are learnt from are played with some carelessness, and now and then at random.
# So the network meets other styles than its own, and can't build on secret signals.
RANDOM_MOVES: Final = 0.02
# Moves within about so many points of the best count most: a bad move's exact cost is no use.
FOCUS: Final = 0.2
LEAST_ATTENTION: Final = 0.03
# A move that deserves less attention than this is played out only now and then, and given this.
WORTH_TRYING: Final = 0.35
UNKNOWN: Final = -1


@kernel
def learn_from_hands(
    network: Network,
    gradient: Network,
    minds: list[Mind],
    workings: Workings,
    hands: list[PackedHand],
    settings: list[PackedHand],
    worths: Floats,
    deals: int,
    seed: int,
) -> None:
    """Add to `gradient` from so many deals, each with the rules and score of one of `settings`.

    `worths` has what each ending is worth, by setting and side.
    """
    np.random.seed(seed)
    for _ in range(deals):
        setting = int(np.random.random() * len(settings))
        hands[0] = settings[setting]
        _deal(hands[0])
        _learn_from_hand(network, gradient, minds, workings, hands, worths[setting])


@helper
def _deal(hand: PackedHand) -> None:
    pack, held = hand.deck, 5 * hand.players
    for dealt in range(held + 4):
        card = any_of(pack)
        pack ^= card
        if dealt < held:
            hand.cards[dealt % hand.players] |= card
        elif dealt == held:
            hand.upcard = card
        else:
            hand.kitty |= card
    hand.offered = int(np.random.random() * 4) if hand.upcard == BENNY else suit_of(hand.upcard)
    open_bidding(hand)


@helper
def _learn_from_hand(
    network: Network,
    gradient: Network,
    minds: list[Mind],
    workings: Workings,
    hands: list[PackedHand],
    worth: Floats,
) -> None:
    hand, mind = hands[0], minds[0]
    foreseen = UNKNOWN  # The ending of best play from here, if the last decision played that out.
    while not is_settled(hand):
        listed, best = score_moves(network, mind, hand)
        chosen, side = _explore(mind, hand, listed), side_of(hand, hand.to_act)
        is_wanted = hand.phase >= workings.first_phase
        if is_wanted and _share_attention(mind, workings, listed, best) > 1:
            of_best, foreseen = foreseen, UNKNOWN
            for place in range(listed):
                ending = of_best
                if workings.attention[place] and (place != best or of_best == UNKNOWN):
                    hands[1] = hand
                    ending = play_out(network, minds[1], hands[1], mind.moves[place])
                workings.results[place] = worth[side, ending]
                if place == chosen and workings.attention[place]:
                    foreseen = ending
            _learn(network, gradient, mind, workings, hand, listed)
        elif chosen != best:
            foreseen = UNKNOWN
        advance(hand, mind.moves[chosen])


@helper
def _explore(mind: Mind, hand: PackedHand, listed: int) -> int:
    if listed == 1 or np.random.random() < RANDOM_MOVES:
        return int(np.random.random() * listed)
    return careless_choice(mind, hand, listed)


@helper
def _share_attention(mind: Mind, workings: Workings, listed: int, best: int) -> int:
    """Returns how many of the moves get any."""
    tried = 0
    for place in range(listed):
        attention = LEAST_ATTENTION + exp((mind.scores[place] - mind.scores[best]) / FOCUS)
        if attention < WORTH_TRYING:
            attention = WORTH_TRYING * (np.random.random() * WORTH_TRYING < attention)
        workings.attention[place] = attention
        tried += attention > 0
    return tried


@helper
def _learn(
    network: Network,
    gradient: Network,
    mind: Mind,
    workings: Workings,
    hand: PackedHand,
    listed: int,
) -> None:
    """Weighted least squares on the differences between moves: what they share is the deal's."""
    total = shared = 0.0
    for place in range(listed):
        total += workings.attention[place]
        shared += workings.attention[place] * (mind.scores[place] - workings.results[place])
    for place in range(listed):
        error = mind.scores[place] - workings.results[place] - shared / total
        workings.errors[place] = workings.attention[place] * error
    pass_back(network, gradient, mind, workings, hand, listed)
