"""Play by the network alone, at about a microsecond a decision."""

from typing import Final

import numpy as np

from euchre_server.bots.compiled.bits import (
    beating,
    bottoms,
    highest,
    lane,
    lowest,
    lowest_of_runs,
    run_of,
)
from euchre_server.bots.compiled.cutthroat_facts import fears_a_euchre
from euchre_server.bots.compiled.jit import helper
from euchre_server.bots.compiled.moves import advance, legal_moves
from euchre_server.bots.compiled.network import Network, read_situation, score_move
from euchre_server.bots.compiled.packed_hand import (
    BIDDING,
    DEFENDING,
    GIVING,
    PLAYING,
    PackedHand,
    ending,
    is_out,
    is_settled,
    plays_last,
    unseen,
)
from euchre_server.bots.compiled.rows import Mind

# A careless player strays from the best move by about so many points.
BID_CARELESSNESS: Final = 0.1
PLAY_CARELESSNESS: Final = 0.03


@helper
def equals_of(hand: PackedHand, card: int) -> int:
    """The card, and those that the seat to act could play with the same effect."""
    return run_of(card, legal_moves(hand), unseen(hand) | hand.best_card)


@helper
def customary(hand: PackedHand, move: int) -> int:
    """Among cards that are equals, the one that a partner expects. Other moves stand as they are.

    That is the highest when leading, or when taking a trick that partner has yet to play to,
    so that partner sees who has it. Otherwise it is the lowest.
    """
    if hand.phase in (BIDDING, DEFENDING):
        return move
    run = equals_of(hand, move)
    if hand.phase != PLAYING:
        return highest(run) if hand.phase == GIVING else lowest(run)
    partner = hand.to_act ^ 2
    partner_waits = hand.in_trick == 1 and hand.best_seat != partner and not is_out(hand, partner)
    if not hand.led or (partner_waits and move & beating(hand.best_card, lane(hand.trump))):
        return highest(run)
    return lowest(run)


@helper
def _thrifty(hand: PackedHand, cards: int) -> int:
    """Less any card that does no more for the trick, or as a discard, than a lower of its suit."""
    if hand.phase == GIVING or (hand.phase == PLAYING and not hand.led) or fears_a_euchre(hand):
        return cards
    winners = cards & beating(hand.best_card, lane(hand.trump)) if hand.led else 0
    return bottoms(cards & ~winners) | (bottoms(winners) if plays_last(hand) else winners)


@helper
def list_moves(mind: Mind, hand: PackedHand) -> int:
    """Put the moves worth a thought in `mind`, one for each run of equals, and count them."""
    moves, listed = legal_moves(hand), 0
    if hand.phase not in (BIDDING, DEFENDING):
        moves = _thrifty(hand, lowest_of_runs(moves, unseen(hand) | hand.best_card))
    while moves:
        mind.moves[listed] = customary(hand, lowest(moves))
        moves ^= lowest(moves)
        listed += 1
    return listed


@helper
def score_moves(network: Network, mind: Mind, hand: PackedHand) -> tuple[int, int]:
    """List and score the moves in `mind`. Returns how many there are, and which is best."""
    listed, best = list_moves(mind, hand), 0
    mind.scores[0] = 0
    if listed > 1:
        read_situation(network, mind, hand)
        for place in range(listed):
            mind.scores[place] = score_move(network, mind, hand, mind.moves[place])
            if mind.scores[place] > mind.scores[best]:
                best = place
    return listed, best


@helper
def careless_choice(mind: Mind, hand: PackedHand, listed: int) -> int:
    """The place of a move near the best. Gumbel noise on the scores draws from their softmax."""
    carelessness = BID_CARELESSNESS if hand.phase == BIDDING else PLAY_CARELESSNESS
    chosen, top = 0, -1e9
    for place in range(listed):
        noisy = mind.scores[place] - carelessness * np.log(-np.log(np.random.random() + 1e-300))
        if noisy > top:
            chosen, top = place, noisy
    return chosen


@helper
def play_out(network: Network, mind: Mind, hand: PackedHand, move: int) -> int:
    """Make the move, unless it is 0, and finish the hand with each seat seeing only its own cards.

    Returns its `ending`.
    """
    while True:
        if move:
            advance(hand, move)
        if is_settled(hand):
            return ending(hand)
        move = mind.moves[score_moves(network, mind, hand)[1]]
