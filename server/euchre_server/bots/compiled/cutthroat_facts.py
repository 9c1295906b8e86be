"""What more the network is told with three players, where it matters which rival scores."""

from typing import Final

from euchre_server.bots.compiled.bid_facts import STAKE_STEPS
from euchre_server.bots.compiled.house_facts import HOUSE_ROWS
from euchre_server.bots.compiled.jit import helper
from euchre_server.bots.compiled.packed_hand import (
    BIDDING,
    FIRST_RIVAL_STAKE,
    RIVAL_STAKES,
    PackedHand,
    stake_of,
)
from euchre_server.bots.compiled.rows import Mind, Rows, note

# A player has these stakes in a call from their left, and again in one from their right.
EUCHRED, MADE, MARCHED, EUCHRING, STOPPING_A_MARCH = range(5)
_EACH: Final = RIVAL_STAKES // 2

_rows = Rows(HOUSE_ROWS)
RIVALS_CALL: Final = _rows.fact(rival=2, ending=3, step=STAKE_STEPS)
DEFENDERS_AIM: Final = _rows.fact(seat=4, aim=2, step=STAKE_STEPS)
CUTTHROAT_ROWS: Final = _rows.end


@helper
def note_rivals(mind: Mind, hand: PackedHand) -> None:
    if hand.players != 3:
        return
    if hand.phase == BIDDING:
        for rival in range(2):
            for ending in range(3):
                step = _stake(hand, hand.to_act, rival, ending)
                note(mind, RIVALS_CALL, (rival, ending, step))
        return
    for rival in range(2):  # The maker is on the left of chair 0, and on the right of chair 2.
        for aim in range(2):
            step = _stake(hand, 2 * rival, rival, EUCHRING + aim)
            note(mind, DEFENDERS_AIM, ((2 * rival - hand.to_act) & 3, aim, step))


@helper
def fears_a_euchre(hand: PackedHand) -> bool:
    """The seat to act defends, and two points to the other defender would cost it more."""
    if hand.players != 3 or hand.to_act == hand.maker:
        return False
    return _stake(hand, hand.to_act, hand.to_act >> 1, EUCHRING) < STAKE_STEPS // 2


@helper
def _stake(hand: PackedHand, chair: int, rival: int, stake: int) -> int:
    return stake_of(hand, chair, FIRST_RIVAL_STAKE + _EACH * rival + stake)
