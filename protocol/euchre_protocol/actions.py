"""What a player can do on their turn."""

from msgspec import Struct

from euchre_protocol.cards import Card, Suit


class _Action(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    pass


class Pass(_Action, frozen=True, tag="pass"):
    """Decline to call."""


class Call(_Action, frozen=True, tag="call"):
    """Make a suit trump, in either round."""

    suit: Suit
    alone: bool = False


class Discard(_Action, frozen=True, tag="discard"):
    """The dealer puts a card face down, having taken the upcard."""

    card: Card


class Play(_Action, frozen=True, tag="play"):
    """Play a card to the trick."""

    card: Card


class NameSuit(_Action, frozen=True, tag="name_suit"):
    """The dealer names a suit without looking, because the Benny is turned up."""

    suit: Suit


class Defend(_Action, frozen=True, tag="defend"):
    """Defend alone against a loner, or decline to."""

    alone: bool


Action = Pass | Call | Discard | Play | NameSuit | Defend
