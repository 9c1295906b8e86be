"""The rules of a hand once more, on a record that is cheap to copy and is changed in place.

A move is one bit, so that the legal moves are a set. In the play and the discard it is the card.
The tests hold this to the engine in `euchre_server.game`.
"""

from typing import Annotated, Final

from euchre_server.bots.compiled.bits import BENNY, beating, count, lane, promote, suit_of, width
from euchre_server.bots.compiled.jit import Floats, Ints, helper

BIDDING, DISCARDING, DEFENDING, PLAYING = range(4)
NOBODY: Final = -1

# A call is `WITH_PARTNER << 2 * suit` or `ALONE << 2 * suit`. Unshifted, they answer "defend?".
WITH_PARTNER: Final = 1
ALONE: Final = 2
LONE_CALLS: Final = 0b10101010
PASS: Final = 1 << 8

STICK_THE_DEALER, MUST_HOLD_TRUMP, CANADIAN_LONER, DEFEND_ALONE, LEFT_OF_LONER = 1, 2, 4, 8, 16
MAX_SWING: Final = 4
STAKES: Final = 5


class Table:
    """Made by `jit.record`. Every set of cards in it is promoted at the call."""

    switches: int
    deck: int
    worth: Annotated[Floats, 2 * MAX_SWING + 2]
    """What a swing of points to team 0 is worth to it, at `MAX_SWING + swing`."""
    stakes: Annotated[Ints, 2, STAKES]
    """For each team, `worth` in the coarse steps that the network reads."""

    dealer: int
    upcard: int
    offered: int
    """The suit of round one: the upcard's, or the one named blind."""
    cards: Annotated[Ints, 4]
    discard: int

    phase: int
    to_act: int
    passes: int
    trump: int
    maker: int
    out: int
    """The seats that sit out, a bit each."""

    played: Annotated[Ints, 4]
    voids: Annotated[Ints, 4]
    """The lanes that each seat has shown out of."""
    leads: Annotated[Ints, 4]
    thrown: Annotated[Ints, 4]
    """The side cards that each seat played when it couldn't follow."""
    missed_ruffs: Annotated[Ints, 4]
    """How often each seat threw a side card on a trick that any trump would have taken over."""
    won: Annotated[Ints, 2]

    in_trick: int
    led: int
    """The lane of the suit led; 0 before the lead."""
    best_card: int
    best_seat: int


@helper
def open_bidding(table: Table) -> None:
    table.maker = table.trump = NOBODY
    table.passes = 3 if table.upcard == BENNY else 0  # Only the dealer bids on the Benny.
    table.to_act = (table.dealer + 1 + table.passes) & 3


@helper
def is_out(table: Table, seat: int) -> int:
    return table.out >> seat & 1


@helper
def next_playing(table: Table, seat: int) -> int:
    seat = (seat + 1) & 3
    seat = (seat + is_out(table, seat)) & 3
    return (seat + is_out(table, seat)) & 3  # With a lone defender, two neighbours sit out.


@helper
def is_settled(table: Table) -> bool:
    """The hand's score is known, though cards may be left."""
    if table.maker == NOBODY:
        return table.passes == 8
    made, lost = int(table.won[table.maker & 1]), int(table.won[1 - (table.maker & 1)])
    return lost >= 3 or made == 5 or (made >= 3 and lost > 0)


@helper
def makers_points(table: Table, tricks: int) -> int:
    """Net points to the makers, if they take so many tricks."""
    if tricks < 3:
        return -4 if count(table.out) == 2 else -2
    if tricks < 5:
        return 1
    return 4 if table.out else 2


@helper
def swing(table: Table) -> int:
    """Team 0's net points from a settled hand."""
    if table.maker == NOBODY:
        return 0
    points = makers_points(table, table.won[table.maker & 1])
    return -points if table.maker & 1 else points


@helper
def legal_moves(table: Table) -> int:
    cards = int(table.cards[table.to_act])
    if table.phase == PLAYING:
        return cards & table.led or cards
    if table.phase == DISCARDING:
        return cards & ~table.upcard
    if table.phase == DEFENDING:
        return WITH_PARTNER | ALONE
    return _legal_bids(table, cards)


@helper
def _legal_bids(table: Table, cards: int) -> int:
    stuck = table.passes == 7 and table.switches & STICK_THE_DEALER != 0
    forced = stuck or table.upcard == BENNY
    needs_trump = table.switches & MUST_HOLD_TRUMP != 0 and not forced and table.passes != 3
    only_alone = table.switches & CANADIAN_LONER != 0 and table.passes == 1
    moves = 0 if forced else PASS
    for suit in range(4):
        in_this_round = (suit == table.offered) == (table.passes < 4)
        if in_this_round and (not needs_trump or promote(cards, suit) & lane(suit) != 0):
            moves |= (ALONE if only_alone else WITH_PARTNER | ALONE) << 2 * suit
    return moves


@helper
def suit_called(move: int) -> int:
    return (width(move) - 1) >> 1


@helper
def advance(table: Table, move: int) -> None:
    """Make a move for the seat to act. Its cards need not be known."""
    if table.phase == PLAYING:
        _play(table, move)
    elif table.phase == DISCARDING:
        table.cards[table.dealer] &= ~move
        table.discard = move
        _ask_defenders(table)
    elif table.phase == DEFENDING:
        _defend(table, move)
    elif move == PASS:
        table.passes += 1
        table.to_act = (table.to_act + 1) & 3
    else:
        _call(table, move)


@helper
def _call(table: Table, move: int) -> None:
    table.maker = table.to_act
    table.trump = trump = suit_called(move)
    table.out = 1 << (table.maker ^ 2) if move & LONE_CALLS else 0
    table.deck, table.upcard = promote(table.deck, trump), promote(table.upcard, trump)
    for seat in range(4):
        table.cards[seat] = promote(table.cards[seat], trump)
    if table.passes < 4:
        table.cards[table.dealer] |= table.upcard
        table.phase, table.to_act = DISCARDING, table.dealer
    else:
        _ask_defenders(table)


@helper
def _first_defender(table: Table) -> int:
    return (table.dealer + (1 if (table.maker ^ table.dealer) & 1 == 0 else 2)) & 3


@helper
def _ask_defenders(table: Table) -> None:
    if table.out and table.switches & DEFEND_ALONE:
        table.phase, table.to_act = DEFENDING, _first_defender(table)
    else:
        _open_play(table)


@helper
def _defend(table: Table, move: int) -> None:
    if move == ALONE:
        table.out |= 1 << (table.to_act ^ 2)
    if move == ALONE or table.to_act != _first_defender(table):
        _open_play(table)
    else:
        table.to_act ^= 2


@helper
def _open_play(table: Table) -> None:
    after = table.maker if table.out and table.switches & LEFT_OF_LONER else table.dealer
    table.phase, table.to_act = PLAYING, next_playing(table, after)


@helper
def _play(table: Table, card: int) -> None:
    seat, trumps = table.to_act, lane(table.trump)
    table.cards[seat] &= ~card
    table.played[seat] |= card
    if not table.led:
        table.led = lane(suit_of(card))
        table.leads[seat] |= card
    elif not card & table.led:
        table.voids[seat] |= table.led
        table.thrown[seat] |= card & ~trumps
        if not (card | table.best_card) & trumps and table.best_seat != seat ^ 2:
            table.missed_ruffs[seat] += 1
    if not table.in_trick or card & beating(table.best_card, trumps):
        table.best_card, table.best_seat = card, seat
    table.in_trick += 1
    table.to_act = next_playing(table, seat)
    if table.in_trick == 4 - count(table.out):
        table.won[table.best_seat & 1] += 1
        table.to_act = table.best_seat
        table.in_trick = table.led = table.best_card = 0


@helper
def all_played(table: Table) -> int:
    return int(table.played[0] | table.played[1] | table.played[2] | table.played[3])


@helper
def unseen(table: Table) -> int:
    """After the call, the cards that the seat to act could yet meet in another hand."""
    seen = int(table.cards[table.to_act]) | all_played(table)
    if table.passes >= 4 or is_out(table, table.dealer):
        seen |= table.upcard
    if table.to_act == table.dealer:
        seen |= table.discard
    return table.deck & ~seen
