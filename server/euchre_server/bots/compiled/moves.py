"""The rules of a hand once more, changing a `PackedHand` in place.

A move is one bit, so that the legal moves are a set. To play, discard or give a card, it is the
card. The tests hold this to the engine in `euchre_server.game`.
"""

from typing import Final

from euchre_server.bots.compiled.bits import (
    ACE,
    BENNY,
    EVERY_LANE,
    LOW_CARDS,
    NO_TRUMP,
    above,
    beating,
    below,
    count,
    lane,
    nth,
    promote,
    suit_of,
    width,
)
from euchre_server.bots.compiled.jit import helper
from euchre_server.bots.compiled.packed_hand import (
    BIDDING,
    CANADIAN_LONER,
    DEFEND_ALONE,
    DEFENDING,
    DISCARD_UPCARD,
    DISCARDING,
    GIVING,
    LEFT_OF_LONER,
    MAY_CALL_NO_TRUMP,
    MAY_GO_UNDER,
    MAY_THROW_IN,
    MUST_HOLD_TRUMP,
    NOBODY,
    PARTNERS_BEST,
    PLAYING,
    SHEDDING,
    STICK_THE_DEALER,
    PackedHand,
    next_playing,
    plays_last,
    trumps_in_trick,
)

# A call is `WITH_PARTNER << 2 * suit` or `ALONE << 2 * suit`. Unshifted, they answer "defend?".
WITH_PARTNER: Final = 1
ALONE: Final = 2
LONE_CALLS: Final = 0b1010101010
PASS: Final = 1 << 10
THROW_IN: Final = 1 << 11
GO_UNDER: Final = 1 << 12
"""Shifted by the places in the hand of the three cards, a bit each; unshifted if they're unseen."""


@helper
def legal_moves(hand: PackedHand) -> int:
    cards = int(hand.cards[hand.to_act])
    if hand.phase == PLAYING:
        return cards & hand.led or cards
    if hand.phase == BIDDING:
        return _legal_bids(hand, cards) | _ways_out(hand, cards)
    if hand.phase == DEFENDING:
        return WITH_PARTNER | ALONE
    keeps_upcard = hand.phase == DISCARDING and not hand.switches & DISCARD_UPCARD
    return cards & ~hand.upcard if keeps_upcard else cards


@helper
def _legal_bids(hand: PackedHand, cards: int) -> int:
    stuck = hand.passes == 7 and hand.switches & STICK_THE_DEALER != 0
    forced = stuck or hand.upcard == BENNY
    needs_trump = hand.switches & MUST_HOLD_TRUMP != 0 and not forced and hand.passes != 3
    only_alone = hand.switches & CANADIAN_LONER != 0 and hand.passes == 1
    moves = 0 if forced else PASS
    for suit in range(4):
        in_this_round = (suit == hand.offered) == (hand.passes < 4)
        if in_this_round and (not needs_trump or promote(cards, suit) & lane(suit) != 0):
            moves |= (ALONE if only_alone else WITH_PARTNER | ALONE) << 2 * suit
    if hand.passes >= 4 and hand.switches & MAY_CALL_NO_TRUMP:
        moves |= (WITH_PARTNER | ALONE) << 2 * NO_TRUMP
    return moves if hand.players == 4 else moves & ~LONE_CALLS


@helper
def _ways_out(hand: PackedHand, cards: int) -> int:
    """Going under and throwing in."""
    if hand.passes >= 4 or hand.upcard == BENNY or count(cards & LOW_CARDS) < 3:
        return 0
    moves, high = 0, cards & ~LOW_CARDS
    if hand.switches & MAY_GO_UNDER and hand.went_under == NOBODY:
        for places in range(32):
            if count(places) == 3 and not put_under(cards, GO_UNDER << places) & high:
                moves |= GO_UNDER << places
    no_face = count(high) <= 1 and not high & ~(ACE * EVERY_LANE)
    if hand.switches & MAY_THROW_IN and no_face and hand.went_under != hand.to_act:
        moves |= THROW_IN
    return moves


@helper
def put_under(cards: int, move: int) -> int:
    """Which of these cards the move goes under with."""
    places, under = width(move) - width(GO_UNDER), 0
    for place in range(5):
        if places >> place & 1:
            under |= nth(cards, place)
    return under


@helper
def suit_called(move: int) -> int:
    return (width(move) - 1) >> 1


@helper
def advance(hand: PackedHand, move: int) -> None:
    """Make a move for the seat to act. Its cards need not be known."""
    if hand.phase == PLAYING:
        _play(hand, move)
    elif hand.phase == BIDDING:
        _bid(hand, move)
    elif hand.phase == DEFENDING:
        _defend(hand, move)
    elif hand.phase == GIVING:
        hand.cards[hand.to_act] &= ~move
        hand.cards[hand.maker] |= move
        hand.phase, hand.to_act = SHEDDING, hand.maker
    else:
        _bury(hand, move)
        if hand.phase == DISCARDING:
            _ask_partner(hand)
        else:
            _ask_defenders(hand)


@helper
def _bury(hand: PackedHand, cards: int) -> None:
    hand.cards[hand.to_act] &= ~cards
    hand.buried[hand.to_act] |= cards


@helper
def _bid(hand: PackedHand, move: int) -> None:
    if move < PASS:
        _call(hand, move)
    elif move == PASS:
        hand.passes += 1 if hand.passes & 3 else 5 - hand.players
        hand.to_act = (hand.to_act + 1) % hand.players
    elif move == THROW_IN:
        hand.passes = 8
    else:
        _bury(hand, put_under(hand.cards[hand.to_act], move))
        hand.cards[hand.to_act] |= hand.kitty
        hand.went_under = hand.to_act


@helper
def _call(hand: PackedHand, move: int) -> None:
    while hand.players == 3 and hand.to_act != 1:
        _turn_table(hand)
    hand.maker = hand.to_act
    hand.trump = trump = suit_called(move)
    hand.out = 1 << (hand.maker ^ 2) if move & LONE_CALLS else 0b1111 & -(1 << hand.players)
    hand.deck, hand.upcard = promote(hand.deck, trump), promote(hand.upcard, trump)
    for seat in range(4):
        hand.cards[seat] = promote(hand.cards[seat], trump)
    if hand.passes < 4:
        hand.cards[hand.dealer] |= hand.upcard
        hand.phase, hand.to_act = DISCARDING, hand.dealer
    else:
        _ask_partner(hand)


@helper
def _turn_table(hand: PackedHand) -> None:
    """Each of three players moves one chair to the right."""
    for piles in (hand.cards, hand.buried):
        piles[0], piles[1], piles[2] = piles[1], piles[2], piles[0]
    hand.turned += 1
    hand.dealer, hand.to_act = (hand.dealer + 2) % 3, (hand.to_act + 2) % 3
    if hand.went_under != NOBODY:
        hand.went_under = (hand.went_under + 2) % 3


@helper
def _ask_partner(hand: PackedHand) -> None:
    if hand.out and hand.switches & PARTNERS_BEST:
        hand.phase, hand.to_act = GIVING, hand.maker ^ 2
    else:
        _ask_defenders(hand)


@helper
def _first_defender(hand: PackedHand) -> int:
    return (hand.dealer + (1 if (hand.maker ^ hand.dealer) & 1 == 0 else 2)) & 3


@helper
def _ask_defenders(hand: PackedHand) -> None:
    if hand.out and hand.switches & DEFEND_ALONE:
        hand.phase, hand.to_act = DEFENDING, _first_defender(hand)
    else:
        _open_play(hand)


@helper
def _defend(hand: PackedHand, move: int) -> None:
    if move == ALONE:
        hand.out |= 1 << (hand.to_act ^ 2)
    if move == ALONE or hand.to_act != _first_defender(hand):
        _open_play(hand)
    else:
        hand.to_act ^= 2


@helper
def _open_play(hand: PackedHand) -> None:
    after = hand.maker if hand.out and hand.switches & LEFT_OF_LONER else hand.dealer
    hand.phase, hand.to_act = PLAYING, next_playing(hand, after)


@helper
def _play(hand: PackedHand, card: int) -> None:
    seat, trumps = hand.to_act, lane(hand.trump)
    hand.cards[seat] &= ~card
    hand.played[seat] |= card
    hand.denied[seat] |= _denied_by(hand, card)
    if not hand.led:
        hand.led = lane(suit_of(card))
        hand.leads[seat] |= card
    elif not card & hand.led:
        hand.voids[seat] |= hand.led
        hand.thrown[seat] |= card & ~trumps
        if not (card | hand.best_card) & trumps and hand.best_seat != seat ^ 2:
            hand.missed_ruffs[seat] += 1
    if not hand.in_trick or card & beating(hand.best_card, trumps):
        hand.best_card, hand.best_seat = card, seat
    hand.in_trick += 1
    hand.to_act = next_playing(hand, seat)
    if hand.in_trick == 4 - count(hand.out):
        trick = hand.tricks[hand.won[0] + hand.won[1]]
        trick[0], trick[1], trick[2] = hand.to_act, hand.best_seat, trumps_in_trick(hand)
        hand.won[hand.best_seat & 1] += 1
        hand.to_act = hand.best_seat
        hand.in_trick = hand.led = hand.best_card = 0


@helper
def _denied_by(hand: PackedHand, card: int) -> int:
    """Most players lead their best, lose with their lowest, and win as cheaply as is safe."""
    if not hand.led:
        return above(card)
    winners = beating(hand.best_card, lane(hand.trump))
    if not card & winners:
        would_win = winners & hand.led if hand.best_seat != hand.to_act ^ 2 else 0
        return below(card) | would_win
    return below(card) & winners if plays_last(hand) or card & lane(hand.trump) else above(card)
