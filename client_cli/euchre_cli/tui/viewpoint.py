"""The table from where the viewer sits: who is where, and the short words for them."""

from dataclasses import dataclass
from typing import Final

from euchre_cli.wording import Voice
from euchre_protocol.cards import SEATS, Seat, team_of
from euchre_protocol.views import HumanSeat, MatchView, Outcome, PerTeam

RESULTS: Final[dict[Outcome, str]] = {
    "passed_out": "Passed out",
    "made": "Made",
    "march": "March",
    "lone_march": "Lone march",
    "euchred": "Euchred",
    "euchred_alone": "Euchred alone",
}


@dataclass(frozen=True)
class Viewpoint(Voice):
    @property
    def seats(self) -> tuple[Seat, ...]:
        """Bottom, left, top and right."""
        return tuple(((self.table.you or 0) + side) % 4 for side in SEATS)

    @property
    def teams(self) -> PerTeam:
        """The viewer's own team first."""
        return team_of(self.seats[0]), team_of(self.seats[1])

    @property
    def has_company(self) -> bool:
        """Whether there is anyone to talk to."""
        people = sum(isinstance(seat, HumanSeat) for seat in self.table.seats)
        return people + self.table.spectators > 1

    def who(self, seat: Seat) -> str:
        return "You" if seat == self.table.you else self.name(seat)

    def side(self, team: int) -> str:
        if self.table.you is None:
            return f"{self.name(team)} & {self.name(team + 2)}"
        return "Us" if team == self.teams[0] else "Them"

    def pair(self, numbers: PerTeam) -> str:
        """Such as "3–5", with the viewer's team first."""
        return "–".join(str(numbers[team]) for team in self.teams)

    def headline(self, match: MatchView) -> str:
        if match.winner is None:
            return f"A tie, {self.pair(match.score)}."
        if self.table.you is None:
            return f"{self.side(match.winner)} win, {max(match.score)}–{min(match.score)}."
        if match.winner == self.teams[0]:
            return f"You win, {self.pair(match.score)}!"
        return f"You lose, {self.pair(match.score)}."


def clock(seconds: float) -> str:
    minutes, rest = divmod(max(round(seconds), 0), 60)
    return f"{minutes}:{rest:02}"
