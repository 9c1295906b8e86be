"""One trick."""

from msgspec import Struct

from euchre_protocol.cards import Card, Seat, Suit
from euchre_server.game.ranking import power_of, suit_of


class Trick(Struct, frozen=True, gc=False):
    plays: tuple[tuple[Seat, Card], ...] = ()
    winner: Seat | None = None

    def led(self, trump: Suit) -> Suit:
        return suit_of(self.plays[0][1], trump)

    def with_play(self, seat: Seat, card: Card, trump: Suit, players: int) -> "Trick":
        plays = (*self.plays, (seat, card))
        if len(plays) < players:
            return Trick(plays)
        led = self.led(trump)
        winner, _ = max(plays, key=lambda play: power_of(play[1], trump, led))
        return Trick(plays, winner)
