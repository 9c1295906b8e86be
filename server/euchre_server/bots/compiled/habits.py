"""The card that a club player would pick, as a second network guesses it.

Where cards are worth about the same, people still choose by habit. That tells what else they hold,
and what they will do next.
"""

from typing import Final

from euchre_server.bots.compiled.jit import Floats, helper
from euchre_server.bots.compiled.moves import advance
from euchre_server.bots.compiled.network import Network, score_move, sum_situation
from euchre_server.bots.compiled.packed_hand import (
    BIDDING,
    DEFENDING,
    PackedHand,
    ending,
    is_settled,
)
from euchre_server.bots.compiled.policy import careless_choice, score_moves
from euchre_server.bots.compiled.rows import Mind

STAGES: Final = 5


@helper
def stage_of(hand: PackedHand) -> int:
    """0 for a bid, or else the number of the trick. The fifth has no choices, and counts as 4."""
    return 0 if hand.phase in (BIDDING, DEFENDING) else min(1 + hand.won[0] + hand.won[1], 4)


@helper
def habitual(habits: Network, mind: Mind, hand: PackedHand, listed: int) -> int:
    """Its place among two or more moves just scored in `mind`. Their scores stay as they are."""
    sum_situation(habits, mind)
    chosen, top = 0, -1e9
    for place in range(listed):
        score = score_move(habits, mind, hand, mind.moves[place])
        if score > top:
            chosen, top = place, score
    return chosen


@helper
def play_with_habits(
    network: Network, habits: Network, mind: Mind, pulls: Floats, hand: PackedHand, move: int
) -> int:
    """As `play_out` does, but the habitual card counts for so many points more, by stage."""
    while True:
        if move:
            advance(hand, move)
        if is_settled(hand):
            return ending(hand)
        listed, best = score_moves(network, mind, hand)
        bar, rivals = mind.scores[best] - pulls[stage_of(hand)], 0
        for place in range(listed):
            rivals += mind.scores[place] > bar
        if rivals > 1:  # Otherwise no habit could matter.
            habit = habitual(habits, mind, hand, listed)
            best = habit if mind.scores[habit] > bar else best
        move = mind.moves[careless_choice(mind, hand, listed) if mind.careless else best]
