"""A hand as a record that is cheap to copy. `moves` has the rules that change it.

There are always four chairs, and those that face each other are partners. With fewer players the
last chairs stay empty, so two play as a loner and a lone defender do. With three, the call turns
the table until the maker has chair 1, facing the empty one, and so plays as a loner does.
"""

from typing import Annotated, Final

from euchre_server.bots.compiled.bits import BENNY, count, lane
from euchre_server.bots.compiled.jit import Ints, helper

# The phases, in order. A loner is given partner's best card, and then sheds one.
BIDDING, DISCARDING, GIVING, SHEDDING, DEFENDING, PLAYING = range(6)
NOBODY: Final = -1

STICK_THE_DEALER, MUST_HOLD_TRUMP, CANADIAN_LONER, DEFEND_ALONE, LEFT_OF_LONER = 1, 2, 4, 8, 16
DISCARD_UPCARD, MAY_GO_UNDER, MAY_THROW_IN, PARTNERS_BEST, MAY_CALL_NO_TRUMP = 32, 64, 128, 256, 512
MAX_SWING: Final = 10
STAKES: Final = 5
LONE_STAKES: Final = 2
RIVAL_STAKES: Final = 10
FIRST_RIVAL_STAKE: Final = STAKES + LONE_STAKES
SWINGS: Final = 2 * MAX_SWING + 1


class PackedHand:
    """Made by `jit.record`. Every set of cards in it is promoted at the call."""

    players: int
    switches: int
    deck: int
    lone_march: int
    """What all five tricks score with no partner's help."""
    lone_euchre: int
    stakes: Annotated[Ints, 3, FIRST_RIVAL_STAKE + RIVAL_STAKES]
    """For each side, what the hand's endings are worth, in the steps that the network reads."""
    turned: int
    """With three players, the seat of whoever has chair 0."""

    dealer: int
    upcard: int
    offered: int
    """The suit of round one: the upcard's, or the one named blind."""
    cards: Annotated[Ints, 4]
    buried: Annotated[Ints, 4]
    """What each seat has put under or discarded, and so knows to be out of play."""
    kitty: int
    """Its top three cards."""
    went_under: int

    phase: int
    to_act: int
    passes: int
    """Counted as if the empty chairs passed too: 3 and 7 are always the dealer's turns."""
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
    denied: Annotated[Ints, 4]
    """The cards that each seat would most likely have played instead, had it held them."""
    won: Annotated[Ints, 2]
    tricks: Annotated[Ints, 5, 3]
    """Of each: who led, who won, and its `trumps_in_trick`."""

    in_trick: int
    led: int
    """The lane of the suit led; 0 before the lead."""
    best_card: int
    best_seat: int


@helper
def open_bidding(hand: PackedHand) -> None:
    hand.maker = hand.trump = hand.went_under = NOBODY
    hand.passes = 3 if hand.upcard == BENNY else 0  # Only the dealer bids on the Benny.
    hand.to_act = hand.dealer if hand.passes else (hand.dealer + 1) % hand.players


@helper
def side_of(hand: PackedHand, chair: int) -> int:
    """Whose score it counts for."""
    return (chair + hand.turned) % 3 if hand.players == 3 else chair & 1


@helper
def stake_of(hand: PackedHand, chair: int, stake: int) -> int:
    return int(hand.stakes[side_of(hand, chair), stake])


@helper
def is_out(hand: PackedHand, seat: int) -> int:
    return hand.out >> seat & 1


@helper
def next_playing(hand: PackedHand, seat: int) -> int:
    seat = (seat + 1) & 3
    seat = (seat + is_out(hand, seat)) & 3
    return (seat + is_out(hand, seat)) & 3  # With a lone defender, two neighbours sit out.


@helper
def plays_last(hand: PackedHand) -> bool:
    return hand.in_trick == 3 - count(hand.out)


@helper
def trumps_in_trick(hand: PackedHand) -> int:
    """1 if trump was led, 2 if the trick has been ruffed, and otherwise 0."""
    trumps = lane(hand.trump)
    return 1 if hand.led == trumps else 2 * (hand.best_card & trumps != 0)


@helper
def is_settled(hand: PackedHand) -> bool:
    """The hand's score is known, though cards may be left."""
    if hand.maker == NOBODY:
        return hand.passes == 8
    made, lost = int(hand.won[hand.maker & 1]), int(hand.won[1 - (hand.maker & 1)])
    return lost >= 3 or made == 5 or (made >= 3 and lost > 0)


@helper
def makers_points(hand: PackedHand, tricks: int) -> int:
    """Net points to the makers, if they take so many tricks."""
    if tricks < 3:
        return -max(2 * count(hand.out), hand.lone_euchre) if hand.out and hand.players == 4 else -2
    if tricks < 5:
        return 1
    return hand.lone_march if hand.out else 2


@helper
def swing(hand: PackedHand) -> int:
    """The net points of chairs 0 and 2, from a settled hand."""
    if hand.maker == NOBODY:
        return 0
    points = makers_points(hand, hand.won[hand.maker & 1])
    return -points if hand.maker & 1 else points


@helper
def ending(hand: PackedHand) -> int:
    """How a settled hand ended, as one number: the side that called, and its net points."""
    if hand.maker == NOBODY:
        return MAX_SWING
    points = makers_points(hand, hand.won[hand.maker & 1])
    return SWINGS * side_of(hand, hand.maker) + MAX_SWING + points


@helper
def all_played(hand: PackedHand) -> int:
    return int(hand.played[0] | hand.played[1] | hand.played[2] | hand.played[3])


@helper
def unseen(hand: PackedHand) -> int:
    """After the call, the cards that the seat to act could yet meet in another hand."""
    seen = int(hand.cards[hand.to_act] | hand.buried[hand.to_act]) | all_played(hand)
    if hand.passes >= 4 or (is_out(hand, hand.dealer) and not hand.switches & PARTNERS_BEST):
        seen |= hand.upcard
    return hand.deck & ~seen
