"""The deck, and who gets which cards (R1, R3, H1, H2)."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from euchre_protocol.cards import JOKER, SEATS, SUITS, Card, Seat
from euchre_protocol.rules import Rules
from euchre_server.game.ranking import RANKS


class Deal(Struct, frozen=True, gc=False):
    dealer: Seat
    hands: tuple[tuple[Card, ...], ...]
    upcard: Card
    kitty: tuple[Card, ...]

    @classmethod
    def from_deck(cls, deck: Sequence[Card], dealer: Seat) -> "Deal":
        """Deal a packet of two and then one of three to each seat, from the dealer's left."""
        places = ((seat - dealer - 1) % 4 for seat in SEATS)
        hands = tuple((*deck[2 * n : 2 * n + 2], *deck[8 + 3 * n : 11 + 3 * n]) for n in places)
        return cls(dealer, hands, deck[20], tuple(deck[21:]))


def deck_of(rules: Rules) -> list[Card]:
    cards = [rank + suit for suit in SUITS for rank in RANKS[-rules.deck // 4 :]]
    return [*cards, JOKER] if rules.benny else cards


def deal_cards(rules: Rules, dealer: Seat, rng: Random) -> Deal:
    deck = deck_of(rules)
    rng.shuffle(deck)
    return Deal.from_deck(deck, dealer)
