"""What the network is told of the others' play so far: what it suggests, beside what it proves.

These rows come last. New facts go at the end, so that a network trained without them can go on
learning.
"""

from typing import Final

from euchre_server.bots.compiled.bid_facts import relation
from euchre_server.bots.compiled.bits import above, count, highest, lane, suit_of
from euchre_server.bots.compiled.cutthroat_facts import CUTTHROAT_ROWS
from euchre_server.bots.compiled.jit import helper
from euchre_server.bots.compiled.packed_hand import PackedHand, is_out, trumps_in_trick, unseen
from euchre_server.bots.compiled.rows import Mind, Rows, note

VOID, SEEMS_VOID, SEEMS_LOWER, SEEMS_HIGHER, EITHER = range(5)
"""What a seat may have in a suit, beside some card of ours."""
TELLS: Final = 5**3
"""One of those for each of the other seats."""

_rows = Rows(CUTTHROAT_ROWS)
# The situation.
TRICK: Final = _rows.fact(number=4, maker=4, leader=4, winner=4, trumps=3)
TRUMPS: Final = _rows.fact(maker=4, held=3, tells=TELLS)
SIDE_SUIT: Final = _rows.fact(held=3, others=3, tells=TELLS)
SEAT_TRUMPS: Final = _rows.fact(seat=3, role=3, has_upcard=2, possible=5, has_top=2, held=3)
LED_SUIT: Final = _rows.fact(trumps=3, in_trick=3, tells=TELLS)
HAND: Final = _rows.fact(trumps=5, top_trumps=4, side_winners=4, side_suits=4, making=2)
# The move.
CARD: Final = _rows.fact(is_trump=2, how=3, tells=TELLS)
KEPT: Final = _rows.fact(is_trump=2, leading=2, tells=TELLS)
LENGTHS: Final = _rows.fact(leading=2, relation=3, left=4, across=4, right=4)
PLACE: Final = _rows.fact(is_trump=2, leading=2, held=5, held_above=3, held_below=3, others=5)
ROWS: Final = _rows.end


@helper
def _likely(hand: PackedHand, step: int, others: int) -> int:
    """Those of `others` that the seat so many places on has neither disproved nor denied."""
    seat = (hand.to_act + step) & 3
    return 0 if is_out(hand, seat) else others & ~hand.voids[seat] & ~hand.denied[seat]


@helper
def _tells(hand: PackedHand, others: int, higher: int) -> int:
    """`others` are the unseen cards of one suit, and `higher` those of them that matter."""
    tells = 0
    for step in range(1, 4):
        seat, likely = (hand.to_act + step) & 3, _likely(hand, step, others)
        may_hold = others & ~hand.voids[seat] != 0 and not is_out(hand, seat)
        tell = may_hold + (likely & ~higher != 0) + 2 * (likely & higher != 0)
        tells = 5 * tells + tell
    return tells


@helper
def _over(cards: int) -> int:
    """The cards above the best of these, or all if there are none."""
    return above(highest(cards)) if cards else -1


@helper
def note_tells(mind: Mind, hand: PackedHand) -> None:
    me, others, trumps = hand.to_act, unseen(hand), lane(hand.trump)
    held, maker = int(hand.cards[me]), (hand.maker - me) & 3
    for number in range(hand.won[0] + hand.won[1]):
        leader, winner, kind = hand.tricks[number]
        note(mind, TRICK, (number, maker, (leader - me) & 3, (winner - me) & 3, kind))
    winners = suits = 0
    for suit in range(4):
        ours, theirs = held & lane(suit), others & lane(suit)
        tells = _tells(hand, theirs, _over(ours))
        if suit == hand.trump:
            note(mind, TRUMPS, (maker, count(ours), tells))
        else:
            note(mind, SIDE_SUIT, (count(ours), count(theirs) >> 1, tells))
            winners, suits = winners + count(ours & _over(theirs)), suits + (ours != 0)
    top_trumps = count(held & trumps & _over(others & trumps))
    note(mind, HAND, (count(held & trumps), top_trumps, winners, suits, ~maker & 1))
    for step in range(1, 4):
        _note_trumps(mind, hand, step, others & trumps)
    if hand.led:
        tells = _tells(hand, others & hand.led, above(hand.best_card))
        note(mind, LED_SUIT, (trumps_in_trick(hand), hand.in_trick - 1, tells))


@helper
def _note_trumps(mind: Mind, hand: PackedHand, step: int, others: int) -> None:
    seat, likely = (hand.to_act + step) & 3, _likely(hand, step, others)
    role = 0 if seat == hand.maker else 1 + ((seat ^ hand.maker) & 1)
    has_upcard = int(seat == hand.dealer and hand.passes < 4 and others & hand.upcard != 0)
    has_top, held = int(likely & highest(others) != 0), count(hand.cards[hand.to_act]) >> 1
    note(mind, SEAT_TRUMPS, (step - 1, role, has_upcard, count(likely), has_top, held))


@helper
def note_card_tells(mind: Mind, hand: PackedHand, card: int) -> None:
    suit = suit_of(card)
    held, others = hand.cards[hand.to_act] & lane(suit), unseen(hand) & lane(suit)
    is_trump, leading = int(suit == hand.trump), int(not hand.led)
    how = 0 if leading else 1 if card & hand.led else 2
    note(mind, CARD, (is_trump, how, _tells(hand, others, above(card))))
    if held != card:
        note(mind, KEPT, (is_trump, leading, _tells(hand, others, _over(held ^ card))))
    left, across = count(_likely(hand, 1, others)), count(_likely(hand, 2, others))
    right = count(_likely(hand, 3, others))
    note(mind, LENGTHS, (leading, relation(suit, hand.trump), left, across, right))
    higher, cards = count(held & above(card)), count(hand.cards[hand.to_act]) - 2
    note(mind, PLACE, (is_trump, leading, cards, higher, count(held) - higher - 1, count(others)))
