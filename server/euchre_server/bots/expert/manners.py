"""What keeps Expert's moves from looking silly, where simulation alone would leave it to chance.

`compiled.policy` has already ruled out a card that does no more than a lower one of its suit.
"""

from typing import Final

import numpy as np

from euchre_server.bots.compiled.bits import (
    ACE,
    LANE_WIDTH,
    RIGHT_BOWER,
    above,
    beating,
    below,
    lane,
    promote,
)
from euchre_server.bots.compiled.cutthroat_facts import fears_a_euchre
from euchre_server.bots.compiled.moves import LONE_CALLS, PASS
from euchre_server.bots.compiled.open_hand import solve_moves
from euchre_server.bots.compiled.packed_hand import BIDDING, PLAYING, PackedHand, side_of, unseen
from euchre_server.bots.expert.packed_view import PackedView, sample
from euchre_server.bots.expert.stakes import ending_of

# In points: by how much a move must seem the best, if a club player wouldn't make it.
UNUSUAL_BID: Final = 0.003
UNUSUAL_CARD: Final = 0.008
FROWNED_ON: Final = 0.04
SITTING_ON_A_LONER: Final = 0.15
GIVING_AWAY: Final = 0.25
LYING_IN_WAIT: Final = 0.4
ENDING_DEALS: Final = 1000


def frown_on(move: int, hand: PackedHand, natural: int) -> float:
    """`natural` is the club player's move."""
    if hand.phase == BIDDING and move == PASS and natural < PASS:
        sitting = SITTING_ON_A_LONER * bool(natural & LONE_CALLS)
        return UNUSUAL_BID + max(sitting, LYING_IN_WAIT * _has_a_sure_order(hand))
    if hand.phase == BIDDING and move < PASS and _orders_on_nothing(hand):
        return UNUSUAL_BID + GIVING_AWAY
    if hand.phase != PLAYING:
        return UNUSUAL_BID * (move != natural)
    is_odd = _tops_partners_winner(move, hand) or _leads_before_last_trump(move, hand)
    if move != natural:
        is_odd |= _ruffs_higher_than_need_be(move, hand) or _draws_only_partners_trump(move, hand)
    return UNUSUAL_CARD * (move != natural) + FROWNED_ON * is_odd


def _orders_on_nothing(hand: PackedHand) -> bool:
    """Against the dealer with one trump or none, which gives up two points to stop a loner."""
    if hand.passes not in (0, 2):
        return False
    return _upcard_trumps(hand).bit_count() < 2


def _has_a_sure_order(hand: PackedHand) -> bool:
    """The right bower, the ace and another. A pass pays only against a dealer who takes risks."""
    trumps = _upcard_trumps(hand)
    honours = (RIGHT_BOWER | ACE) << LANE_WIDTH * hand.offered
    may_order = hand.passes < 4 and hand.players == 4  # Unaided, that hand is no sure thing.
    return may_order and trumps.bit_count() > 2 and trumps & honours == honours


def _upcard_trumps(hand: PackedHand) -> int:
    return int(promote(hand.cards[hand.to_act], hand.offered) & lane(hand.offered))


def _tops_partners_winner(card: int, hand: PackedHand) -> bool:
    if not hand.led or hand.best_seat != hand.to_act ^ 2 or fears_a_euchre(hand):
        return False
    is_safe = hand.in_trick == hand.players - 1 or not unseen(hand) & above(hand.best_card)
    return is_safe and bool(card & beating(hand.best_card, lane(hand.trump)))


def _ruffs_higher_than_need_be(card: int, hand: PackedHand) -> bool:
    trumps = lane(hand.trump)
    if not hand.led or hand.led & trumps or not card & trumps:
        return False
    return bool(hand.cards[hand.to_act] & beating(hand.best_card, trumps) & below(card))


def _draws_only_partners_trump(card: int, hand: PackedHand) -> bool:
    trumps, me = lane(hand.trump), hand.to_act
    if hand.led or hand.out or not card & trumps or not unseen(hand) & trumps:
        return False
    opponents_are_out = hand.voids[(me + 1) & 3] & hand.voids[(me + 3) & 3] & trumps
    return bool(opponents_are_out and not hand.voids[me ^ 2] & trumps)


def _leads_before_last_trump(card: int, hand: PackedHand) -> bool:
    """Trying for a march, the last trump comes first: somebody may throw the wrong card on it."""
    trumps = lane(hand.trump)
    has_the_last = hand.cards[hand.to_act] & trumps and not unseen(hand) & trumps
    is_marching = hand.won[hand.to_act & 1] == 3
    return bool(is_marching and has_the_last and not hand.led and not card & trumps)


def undominated(view: PackedView, cards: list[int], seed: int) -> list[int]:
    """With two cards left, drop one that can do worse than the other and never better."""
    if sum(view.now.won) != 3 or len(cards) != 2:
        return cards
    swings = np.zeros((ENDING_DEALS, 2), np.int64)
    deals = sample(view.clues(), ENDING_DEALS, seed)
    solve_moves(view.hands[len(view.moves) :], deals, np.array(cards), swings)
    makers = int(side_of(view.now, view.now.maker))
    worth = view.worth[ending_of(makers, 0) + (-swings if view.now.maker & 1 else swings)]
    gains = worth[:, 0] - worth[:, 1]
    can_be_better = gains.max() > 0, gains.min() < 0
    return [card for card, can in zip(cards, can_be_better, strict=True) if can] or cards
