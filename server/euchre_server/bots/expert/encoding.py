"""From the protocol's rules, cards and actions to the compiled code's bits."""

from collections.abc import Iterable
from functools import cache
from typing import Final, Literal

from euchre_protocol.actions import Action, Call, Defend, Discard, Play
from euchre_protocol.cards import JOKER, Card, Suit
from euchre_protocol.rules import Rules
from euchre_server.bots.compiled import table as compiled
from euchre_server.bots.compiled.bits import BENNY, LANE_WIDTH, promote
from euchre_server.bots.compiled.table import ALONE, PASS, WITH_PARTNER, Table
from euchre_server.game import deck_of
from euchre_server.game.ranking import RANKS

LANES: Final = "SCHD"


@cache
def card_bit(card: Card, trump: Suit | None = None) -> int:
    """As dealt, or promoted for a trump."""
    bit = BENNY if card == JOKER else 1 << LANE_WIDTH * LANES.index(card[1]) + RANKS.index(card[0])
    return bit if trump is None else promote(bit, LANES.index(trump))


def card_bits(cards: Iterable[Card], trump: Suit | None = None) -> int:
    return sum({card_bit(card, trump) for card in cards})


def move_bit(action: Action, trump: Suit | None) -> int:
    """Naming a suit blind is no move to the compiled code, which starts after it."""
    match action:
        case Play(card) | Discard(card):
            return card_bit(card, trump)
        case Call(suit, alone):
            return (ALONE if alone else WITH_PARTNER) << 2 * LANES.index(suit)
        case Defend(alone):
            return ALONE if alone else WITH_PARTNER
        case _:
            return PASS


@cache
def _deck_bits(deck: Literal[24, 28, 32], benny: bool) -> int:
    return card_bits(deck_of(Rules(deck=deck, benny=benny)))


def set_rules(table: Table, rules: Rules) -> None:
    table.deck = _deck_bits(rules.deck, rules.benny)
    table.switches = (
        compiled.STICK_THE_DEALER * rules.stick_the_dealer
        | compiled.MUST_HOLD_TRUMP * rules.must_hold_trump
        | compiled.CANADIAN_LONER * rules.canadian_loner
        | compiled.DEFEND_ALONE * rules.defend_alone
        | compiled.LEFT_OF_LONER * (rules.loner_lead == "loner")
    )
