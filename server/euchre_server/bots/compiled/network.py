"""The network that scores a move: about what it is worth, in points, beside the other moves.

The rows of the facts that hold are summed, and two small rectified layers follow.
"""

from typing import Annotated, Final

from euchre_server.bots.compiled.bid_facts import note_auction, note_bid
from euchre_server.bots.compiled.bits import NO_TRUMP, lowest, width
from euchre_server.bots.compiled.blocks import (
    BLOCK,
    add,
    dot,
    load,
    positive_places,
    scale,
    store,
    where_positive,
    zeros,
)
from euchre_server.bots.compiled.cutthroat_facts import note_rivals
from euchre_server.bots.compiled.house_facts import (
    note_gift,
    note_house_rules,
    note_loner,
    note_no_trump_call,
    note_no_trump_card,
    note_way_out,
)
from euchre_server.bots.compiled.jit import Floats, helper
from euchre_server.bots.compiled.moves import ALONE, LONE_CALLS, PASS, suit_called
from euchre_server.bots.compiled.packed_hand import BIDDING, DEFENDING, GIVING, PackedHand
from euchre_server.bots.compiled.play_facts import DEFENCE, note_card, note_position
from euchre_server.bots.compiled.rows import WIDE, Mind, note
from euchre_server.bots.compiled.tell_facts import ROWS, note_card_tells, note_tells

HEADS: Final = 5
_HEAD_OF_PHASE: Final = (0, 1, 2, 1, 2, 3)


class Network:
    """The layers after the first come once for each kind of decision: see `head_for`."""

    first: Annotated[Floats, ROWS, WIDE, BLOCK]
    second: Annotated[Floats, HEADS, WIDE, BLOCK, BLOCK]
    bias: Annotated[Floats, HEADS, BLOCK]
    last: Annotated[Floats, HEADS, BLOCK]


@helper
def head_for(hand: PackedHand) -> int:
    """Bidding, discarding, giving or defending alone, leading, or following."""
    return _HEAD_OF_PHASE[hand.phase] + (hand.led != 0)


@helper
def read_situation(network: Network, mind: Mind, hand: PackedHand) -> None:
    mind.row_count = 0
    if hand.phase == BIDDING:
        note_auction(mind, hand)
    else:
        note_position(mind, hand)
        note_tells(mind, hand)
    note_house_rules(mind, hand)
    note_rivals(mind, hand)
    mind.shared_rows = mind.row_count
    sum_situation(network, mind)


@helper
def sum_situation(network: Network, mind: Mind) -> None:
    """All networks are told the same facts, so a second one needn't read them again."""
    for block in range(WIDE):
        total = zeros()
        for place in range(mind.shared_rows):
            total = add(total, load(network.first[mind.rows[place], block]))
        store(mind.situation[block], total)


@helper
def score_move(network: Network, mind: Mind, hand: PackedHand, move: int) -> float:
    """Call `read_situation` first. Leaves the layers' activity in `mind`, to learn from."""
    mind.row_count = mind.shared_rows
    if hand.phase == BIDDING:
        _note_any_bid(mind, hand, move)
    elif hand.phase == GIVING:
        note_gift(mind, hand, move)
    elif hand.phase == DEFENDING:
        note(mind, DEFENCE, (int(move == ALONE),))
    else:
        note_card(mind, hand, move)
        note_card_tells(mind, hand, move)
        if hand.trump == NO_TRUMP:
            note_no_trump_card(mind, hand, move)
    return _forward(network, mind, head_for(hand))


@helper
def _note_any_bid(mind: Mind, hand: PackedHand, move: int) -> None:
    if move > PASS:
        note_way_out(mind, hand, move)
    elif suit_called(move) == NO_TRUMP:
        note_no_trump_call(mind, hand, move)
    else:
        note_bid(mind, hand, move)
    if move & LONE_CALLS:
        note_loner(mind, hand, suit_called(move))


@helper
def _forward(network: Network, mind: Mind, head: int) -> float:
    narrow = load(network.bias[head])
    for block in range(WIDE):
        wide = load(mind.situation[block])
        for place in range(mind.shared_rows, mind.row_count):
            wide = add(wide, load(network.first[mind.rows[place], block]))
        store(mind.wide[block], wide)
        firing = positive_places(wide)  # Most units are silent, and are skipped.
        while firing:
            unit = width(lowest(firing)) - 1
            firing &= firing - 1
            weights = load(network.second[head, block, unit])
            narrow = add(narrow, scale(weights, mind.wide[block, unit]))
    narrow = where_positive(narrow, narrow)
    store(mind.narrow, narrow)
    return float(dot(narrow, load(network.last[head])))
