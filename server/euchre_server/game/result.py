"""What is remembered of a finished hand. All of it is public."""

from msgspec import Struct

from euchre_protocol.cards import Seat, Suit
from euchre_protocol.views import Outcome, PerTeam
from euchre_server.game.hand import Hand


class Result(Struct, frozen=True, gc=False):
    dealer: Seat
    maker: Seat | None
    trump: Suit | None
    alone: bool
    won: PerTeam
    outcome: Outcome
    points: PerTeam
    score: PerTeam
    """The match's score after this hand."""

    @classmethod
    def of(cls, hand: Hand, before: PerTeam) -> "Result":
        outcome, points = hand.outcome, hand.points
        assert outcome is not None and points is not None
        score = (before[0] + points[0], before[1] + points[1])
        return cls(
            hand.dealer, hand.maker, hand.trump, hand.alone, hand.won, outcome, points, score
        )
