"""Deals that also fit how the others have bid and played.

A deal is as likely as the network would have been to make those moves with those cards. Random
walks (Metropolis) swap hidden cards between piles, and so come to spend their time on each deal
in that proportion.
"""

from math import exp
from typing import Annotated, Final

import numpy as np

from euchre_server.bots.compiled.bits import count, promote
from euchre_server.bots.compiled.habits import STAGES, habitual, stage_of
from euchre_server.bots.compiled.jit import Floats, Ints, helper
from euchre_server.bots.compiled.moves import GO_UNDER
from euchre_server.bots.compiled.network import Network
from euchre_server.bots.compiled.packed_hand import (
    BIDDING,
    DISCARDING,
    GIVING,
    SHEDDING,
    PackedHand,
)
from euchre_server.bots.compiled.policy import customary, equals_of, score_moves
from euchre_server.bots.compiled.rows import Mind
from euchre_server.bots.compiled.sampler import (
    DISCARD,
    GIFT,
    GIFT_PLACES,
    KITTY,
    SHED,
    UNDER,
    Clues,
    any_of,
    fits,
    gift_in,
    rewind,
)

MAX_HISTORY: Final = 36
MEMO_BITS: Final = 15
STYLES: Final = 2


class MovesSoFar:
    """The hand so far. It goes with an array of packed hands: before each move, and now."""

    seat: int
    """The seat whose knowledge this is."""
    length: int
    moves: Annotated[Ints, MAX_HISTORY]
    shares: Annotated[Floats, STYLES]
    """This and the next four are the parts of each `Style` that another player may have."""
    tolerances: Annotated[Floats, STYLES, STAGES]
    pulls: Annotated[Floats, STYLES, STAGES]
    oddities: Annotated[Floats, STYLES]
    slips: Annotated[Floats, STYLES]
    memo_keys: Annotated[Ints, 1 << MEMO_BITS]
    memo_values: Annotated[Floats, 1 << MEMO_BITS]
    """Likelihoods already worked out, by a hash of the seat and its cards."""


@helper
def wander(
    network: Network,
    habits: Network,
    mind: Mind,
    clues: Clues,
    history: MovesSoFar,
    past: list[PackedHand],
    piles: Ints,
    steps: int,
) -> None:
    if not steps:
        return
    likelihood = 0.0
    for step in range(steps + 1):
        # The first step goes nowhere, to find how likely the deal is as it stands.
        pile, other, swap = _some_swap(clues, piles)
        if step and not swap:
            continue
        swap, gift, bar = swap if step else 0, piles[GIFT], np.random.random() * likelihood
        piles[pile] ^= swap
        piles[other] ^= swap
        if step & 3 == 1:
            piles[GIFT] = int(np.random.random() * GIFT_PLACES)
        after = _likelihood_of_deal(network, habits, mind, history, past, piles, bar)
        if after >= bar:
            likelihood = after
        else:
            piles[pile] ^= swap
            piles[other] ^= swap
            piles[GIFT] = gift


@helper
def _some_swap(clues: Clues, piles: Ints) -> tuple[int, int, int]:
    """Two piles and a hidden card from each; no cards if the clues forbid that swap."""
    card = any_of(clues.hidden)
    pile = _pile_with(piles, card)
    other_card = any_of(clues.hidden & ~piles[pile])
    other, swap = _pile_with(piles, other_card), card | other_card
    both_fit = fits(clues, pile, piles[pile] ^ swap) and fits(clues, other, piles[other] ^ swap)
    return pile, other, swap if other_card and both_fit else 0


@helper
def _pile_with(piles: Ints, card: int) -> int:
    pile = 0
    while pile < KITTY and not piles[pile] & card:
        pile += 1
    return pile


@helper
def _likelihood_of_deal(
    network: Network,
    habits: Network,
    mind: Mind,
    history: MovesSoFar,
    past: list[PackedHand],
    piles: Ints,
    bar: float,
) -> float:
    """Gives up once it is under `bar`. A seat's moves depend on its own cards alone."""
    now = past[history.length]
    gift = gift_in(piles, now, past[0].upcard)
    # Where the gift can only be the upcard, six values of `GIFT` stand for the one deal.
    likelihood = 1 / 6 if gift == past[0].upcard else 1.0
    for seat in range(4):
        if seat != history.seat and likelihood >= bar:
            key = _key(piles, now, seat, gift)
            slot = key >> 64 - MEMO_BITS & (1 << MEMO_BITS) - 1
            if history.memo_keys[slot] != key:
                value = _likelihood(network, habits, mind, history, past, piles, seat, gift)
                history.memo_keys[slot], history.memo_values[slot] = key, value
            likelihood *= history.memo_values[slot]
    return likelihood


@helper
def _key(piles: Ints, now: PackedHand, seat: int, gift: int) -> int:
    """A hash of every card that the seat has handled."""
    key = seat + 1
    for cards in (
        piles[seat],
        piles[DISCARD] * (seat == now.dealer),
        piles[SHED] * (seat == now.maker),
        piles[UNDER] * (seat == now.went_under),
        gift * ((seat ^ now.maker) & 1 == 0),
    ):
        key = ((key ^ key >> 29) * 0x5851F42D4C957F2D + cards) * 0x2545F4914F6CDD1D
    return key


@helper
def _likelihood(
    network: Network,
    habits: Network,
    mind: Mind,
    history: MovesSoFar,
    past: list[PackedHand],
    piles: Ints,
    seat: int,
    gift: int,
) -> float:
    first, second = float(history.shares[0]), float(history.shares[1])
    for turn in range(history.length):
        hand, move = past[turn], history.moves[turn]
        # Going under is judged by the clues alone, since the cards kept aren't told apart.
        if hand.to_act != seat or (hand.phase == BIDDING and move == GO_UNDER):
            continue
        rewind(hand, piles, seat, past[history.length].maker, gift)
        if hand.phase == GIVING:
            move = promote(gift, hand.trump)
        elif hand.phase in (DISCARDING, SHEDDING):
            move = promote(piles[DISCARD if hand.phase == DISCARDING else SHED], hand.trump)
        listed = score_moves(network, mind, hand)[0]
        habit = habitual(habits, mind, hand, listed) if stage_of(hand) and listed > 1 else 0
        first *= _chance_of(mind, hand, listed, habit, move, history, 0)
        second *= _chance_of(mind, hand, listed, habit, move, history, 1)
    return first + second


@helper
def _chance_of(
    mind: Mind,
    hand: PackedHand,
    listed: int,
    habit: int,
    move: int,
    history: MovesSoFar,
    style: int,
) -> float:
    """`habit` is the place in `mind` of the habitual move."""
    stage, usual = stage_of(hand), customary(hand, move)
    pull, tolerance = history.pulls[style, stage], history.tolerances[style, stage]
    top, total, chosen = -1e9, 0.0, 0.0
    for place in range(listed):
        top = max(top, mind.scores[place] + pull * (place == habit))
    for place in range(listed):
        gap = (mind.scores[place] + pull * (place == habit) - top) / tolerance
        weight = 1.0 if gap >= 0 else exp(gap) if gap > -10 else 0.0
        total += weight
        chosen += weight * (mind.moves[place] == usual)
    oddity = history.oddities[style]
    chance = float((1 - oddity) * chosen / total + oddity / max(listed, 2))
    # Which of several equals was played tells much: whoever leads the left seldom has the right.
    others = count(equals_of(hand, move)) - 1 if stage else 0
    if others < 1:
        return chance
    slip = float(history.slips[style])
    return chance * (1 - slip if move == usual else slip / others)
