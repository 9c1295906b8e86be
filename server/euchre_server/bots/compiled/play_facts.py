"""What the network is told after the call. Nothing here reads another seat's cards.

Seats count clockwise from the seat to act: 1 is on its left, 2 its partner, 3 on its right.
"""

from typing import Final

from euchre_server.bots.compiled.bid_facts import BID_ROWS, STAKE_STEPS, deck_size, relation
from euchre_server.bots.compiled.bits import (
    above,
    beating,
    below,
    count,
    lane,
    lowest,
    suit_of,
    width,
)
from euchre_server.bots.compiled.jit import Ints, helper
from euchre_server.bots.compiled.rows import (
    SIDE_DEPTH,
    SIDE_SHAPES,
    TRUMP_DEPTH,
    TRUMP_SHAPES,
    Mind,
    Rows,
    note,
    shape,
)
from euchre_server.bots.compiled.table import (
    DISCARDING,
    LEFT_OF_LONER,
    PLAYING,
    STAKES,
    STICK_THE_DEALER,
    Table,
    is_out,
    unseen,
)

LEAD_SIDE, LEAD_TRUMP, FOLLOW_SIDE, FOLLOW_TRUMP, THROW, RUFF, BURY_SIDE, BURY_TRUMP = range(8)
KINDS: Final = 8

_rows = Rows(BID_ROWS)
# The situation. A part of size 8 that names seats has a bit for each of the other three.
DECK: Final = _rows.fact(size=3, benny=2, left_of_loner=2)
STAKE: Final = _rows.fact(stake=STAKES, step=STAKE_STEPS)
MARCH_STAKE: Final = _rows.fact(making=2, step=STAKE_STEPS)
ROLE: Final = _rows.fact(maker=4, out=3, in_trick=4)
CALL: Final = _rows.fact(dealer=4, maker=4, relation=3, stuck=2)
TRICKS: Final = _rows.fact(making=2, alone=2, won=5, lost=5)
TRUMPS: Final = _rows.fact(shape=TRUMP_SHAPES)
TRUMP_COUNT: Final = _rows.fact(held=5, others=7, tricks_done=4)
SIDE_SUIT: Final = _rows.fact(may_be_ruffed=2, shape=SIDE_SHAPES)
UPCARD_HELD: Final = _rows.fact(dealer=4, held_above=3, others_above=4)
UPCARD_RANK: Final = _rows.fact(turned_down=2, rank=11)
SEAT: Final = _rows.fact(seat=3, is_maker=2, trumps_played=4, has_trump=3, side_voids=3)
SEAT_TRUMPS: Final = _rows.fact(seat=3, led_trump=2, others_below_its_lowest=4)
TRICK: Final = _rows.fact(in_trick=4, best_seat=4, trump_led=2, best_is_trump=2, others_above=4)
LED_SUIT: Final = _rows.fact(in_trick=4, void_seats=8, others=5)
# The move.
RANK: Final = _rows.fact(kind=KINDS, others_above=5, others_below=5, length=4)
FACE: Final = _rows.fact(relation=3, rank=11)
EFFECT: Final = _rows.fact(kind=KINDS, in_trick=4, takes=2, from_partner=2, others_above=3)
SUIT_BEFORE: Final = _rows.fact(is_trump=2, shape=TRUMP_SHAPES)
SUIT_AFTER: Final = _rows.fact(is_trump=2, shape=TRUMP_SHAPES)
VOIDS: Final = _rows.fact(void_seats=8, trumpless_seats=8)
SUIT_LEADS: Final = _rows.fact(is_trump=2, was_offered=2, led_by=8, thrown_by=8)
SUIT_PLAYS: Final = _rows.fact(is_trump=2, played_by=8, played_high_by=8)
DEFENCE: Final = _rows.fact(alone=2)
ROWS: Final = _rows.end


@helper
def _seats_with(table: Table, sets: Ints, cards: int) -> int:
    """A bit for each other seat whose set has any of these cards."""
    seats = 0
    for step in range(1, 4):
        seats = seats << 1 | (sets[(table.to_act + step) & 3] & cards != 0)
    return seats


@helper
def note_position(mind: Mind, table: Table) -> None:
    held, others = int(table.cards[table.to_act]), unseen(table)
    _note_contract(mind, table)
    _note_holding(mind, table, held, others)
    for step in range(1, 4):
        if not is_out(table, (table.to_act + step) & 3):
            _note_seat(mind, table, step, others)
    if table.led:
        _note_trick(mind, table, others)


@helper
def _note_contract(mind: Mind, table: Table) -> None:
    me, team = table.to_act, table.to_act & 1
    maker, making = (table.maker - me) & 3, int(table.maker & 1 == team)
    left_of_loner = int(table.out != 0 and table.switches & LEFT_OF_LONER != 0)
    stuck = int(table.passes == 7 and table.switches & STICK_THE_DEALER != 0)
    note(mind, DECK, (deck_size(table), count(table.deck) & 1, left_of_loner))
    note(mind, ROLE, (maker, count(table.out), table.in_trick))
    note(mind, CALL, ((table.dealer - me) & 3, maker, relation(table.trump, table.offered), stuck))
    note(mind, TRICKS, (making, count(table.out), table.won[team], table.won[1 - team]))
    note(mind, UPCARD_RANK, (table.passes >> 2, (width(table.upcard) - 1) & 15))
    if table.phase == PLAYING:  # All that is left to weigh is a safe point against a march.
        note(mind, MARCH_STAKE, (making, table.stakes[table.maker & 1, 0]))
    else:
        for stake in range(STAKES):
            note(mind, STAKE, (stake, table.stakes[team, stake]))


@helper
def _note_holding(mind: Mind, table: Table, held: int, others: int) -> None:
    me, trumps = table.to_act, lane(table.trump)
    ruffable = 0
    for opponent in ((me + 1) & 3, (me + 3) & 3):
        if others & trumps and not table.voids[opponent] & trumps:
            ruffable |= table.voids[opponent]
    for suit in range(4):
        if suit != table.trump:
            holding = shape(held & lane(suit), others & lane(suit), SIDE_DEPTH)
            note(mind, SIDE_SUIT, (int(ruffable & lane(suit) != 0), holding))
    note(mind, TRUMPS, (shape(held & trumps, others & trumps, TRUMP_DEPTH),))
    tricks_done = table.won[0] + table.won[1]
    note(mind, TRUMP_COUNT, (count(held & trumps), count(others & trumps), tricks_done))
    if table.upcard & others:
        higher = above(table.upcard)
        dealer = (table.dealer - me) & 3
        note(mind, UPCARD_HELD, (dealer, count(held & higher), count(others & higher)))


@helper
def _note_seat(mind: Mind, table: Table, step: int, others: int) -> None:
    seat, trumps = (table.to_act + step) & 3, lane(table.trump)
    spent, voids = table.played[seat] & trumps, table.voids[seat]
    has_trump = 0 if voids & trumps else 1 if table.missed_ruffs[seat] else 2
    side_voids = count(voids & ~trumps) // count(trumps)
    note(mind, SEAT, (step - 1, int(seat == table.maker), count(spent), has_trump, side_voids))
    if spent:  # Players spend their lowest first, so this tells what they have left.
        led_trump = int(table.leads[seat] & trumps != 0)
        note(mind, SEAT_TRUMPS, (step - 1, led_trump, count(others & below(lowest(spent)))))


@helper
def _note_trick(mind: Mind, table: Table, others: int) -> None:
    trumps, best, best_seat = lane(table.trump), table.best_card, table.best_seat - table.to_act
    trump_led, best_is_trump = int(table.led == trumps), int(best & trumps != 0)
    higher = count(others & above(best))
    note(mind, TRICK, (table.in_trick, best_seat & 3, trump_led, best_is_trump, higher))
    void_seats = _seats_with(table, table.voids, table.led)
    note(mind, LED_SUIT, (table.in_trick, void_seats, count(others & table.led)))


@helper
def note_card(mind: Mind, table: Table, card: int) -> None:
    suit, trumps = suit_of(card), lane(table.trump)
    held, others = table.cards[table.to_act] & lane(suit), unseen(table) & lane(suit)
    is_trump, higher = int(suit == table.trump), count(others & above(card))
    kind = _side_kind(table, card) + is_trump
    takes = int(table.led != 0 and card & beating(table.best_card, trumps) != 0)
    from_partner = int(table.led != 0 and table.best_seat == table.to_act ^ 2)
    note(mind, RANK, (kind, higher, count(others) - higher, count(held) - 1))
    note(mind, FACE, (relation(suit, table.trump), (width(card) - 1) & 15))
    note(mind, EFFECT, (kind, table.in_trick, takes, from_partner, higher))
    note(mind, SUIT_BEFORE, (is_trump, shape(held, others, TRUMP_DEPTH)))
    note(mind, SUIT_AFTER, (is_trump, shape(held ^ card, others, TRUMP_DEPTH)))
    _note_history(mind, table, suit, others)


@helper
def _side_kind(table: Table, card: int) -> int:
    """What playing the card does. With a trump, it is the next kind up."""
    if table.phase == DISCARDING:
        return BURY_SIDE
    if not table.led:
        return LEAD_SIDE
    return FOLLOW_SIDE if card & table.led else THROW


@helper
def _note_history(mind: Mind, table: Table, suit: int, others: int) -> None:
    """What the other seats have shown in the suit."""
    cards, is_trump = lane(suit), int(suit == table.trump)
    trumpless = _seats_with(table, table.voids, lane(table.trump))
    note(mind, VOIDS, (_seats_with(table, table.voids, cards), trumpless))
    led_by, thrown_by = (
        _seats_with(table, table.leads, cards),
        _seats_with(table, table.thrown, cards),
    )
    note(mind, SUIT_LEADS, (is_trump, int(suit == table.offered), led_by, thrown_by))
    played_high = _seats_with(table, table.played, above(lowest(others))) if others else 0
    note(mind, SUIT_PLAYS, (is_trump, _seats_with(table, table.played, cards), played_high))
