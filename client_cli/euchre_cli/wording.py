"""People, teams and results in words, as one viewer would say them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from euchre_protocol.actions import Action, Call, Defend, Discard, NameSuit, Play
from euchre_protocol.cards import (
    JOKER,
    SUIT_NAMES,
    Card,
    Seat,
    Suit,
    card_label,
    partner_of,
    team_of,
)
from euchre_protocol.history import Replay
from euchre_protocol.rulebook import describe_rules, rules_name
from euchre_protocol.text import clean_text
from euchre_protocol.views import EmptySeat, HandView, HumanSeat, MatchView, PerTeam, TableView

_SAME_COLOUR: Final = {"S": "C", "C": "S", "H": "D", "D": "H"}


def bowers(trump: Suit) -> tuple[Card, Card]:
    """The cards that players call the right and the left."""
    return "J" + trump, "J" + _SAME_COLOUR[trump]


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}" + ("" if number == 1 else "s")


def describe_action(
    action: Action, hand: HandView, card: Callable[[Card], str] = card_label
) -> str:
    """A move yet to be made, as a menu or a hint puts it: "order up hearts, alone"."""
    match action:
        case Call(suit, alone):
            dealer_bids = len(hand.bids) == 3 or hand.upcard == JOKER
            verb = "call" if hand.phase != "bid1" else "pick up" if dealer_bids else "order up"
            return f"{verb} {SUIT_NAMES[suit]}" + (", alone" if alone else "")
        case Discard():
            return f"discard the {card(action.card)}"
        case Play():
            return f"play the {card(action.card)}"
        case NameSuit(suit):
            return f"name {SUIT_NAMES[suit]}"
        case Defend(alone):
            return "defend alone" if alone else "defend with your partner"
    return "pass"


def table_of(replay: Replay) -> TableView:
    """A replay has no table of its own, so this one stands in."""
    return TableView(
        code="",
        status="finished",
        you=replay.you,
        host=False,
        pace="manual",
        waiting_for=(),
        rules=replay.rules,
        seats=tuple(HumanSeat(name, connected=True, covered=False) for name in replay.names),
        rules_name=replay.rules_name,
        rules_text=replay.rules_text,
    )


@dataclass(frozen=True)
class Voice:
    table: TableView

    def name(self, seat: Seat) -> str:
        """The seat's name, with its number if someone else goes by the same one."""
        names = ["" if isinstance(s, EmptySeat) else clean_text(s.name) for s in self.table.seats]
        name = names[seat]
        if not name:
            return f"Seat {seat + 1}"
        clashes = names.count(name) > 1 or name.lower() == "you"
        return f"{name} (seat {seat + 1})" if clashes else name

    def verb(self, seat: Seat, verb: str) -> str:
        if seat == self.table.you:
            return verb
        return verb + ("es" if verb.endswith("s") else "s")

    def does(self, seat: Seat, verb: str) -> str:
        """Such as "You pass", or "Hazel passes"."""
        return f"{'You' if seat == self.table.you else self.name(seat)} {self.verb(seat, verb)}"

    def sits_out(self, loner: Seat) -> str:
        return f"{self.does(partner_of(loner), 'sit')} out."

    def team(self, team: int) -> str:
        """Such as "You and Ada", or "Hazel and Otis"."""
        you = self.table.you
        if you is not None and team_of(you) == team:
            return f"You and {self.name(partner_of(you))}"
        return f"{self.name(team)} and {self.name(team + 2)}"

    def both(self, numbers: PerTeam) -> str:
        """Such as "us 3, them 5"; for a spectator, with the teams' names."""
        if self.table.you is None:
            return f"{self.team(0)} {numbers[0]}, {self.team(1)} {numbers[1]}"
        ours = team_of(self.table.you)
        return f"us {numbers[ours]}, them {numbers[1 - ours]}"

    def score(self, score: PerTeam) -> str:
        return f"Score: {self.both(score)}."

    def tricks(self, won: PerTeam) -> str:
        return f"Tricks: {self.both(won)}."

    def rules(self) -> str:
        table = self.table
        text = table.rules_text or describe_rules(table.rules)
        return f"Rules: {table.rules_name or rules_name(table.rules)}. {' '.join(text)}"

    @staticmethod
    def bower(card: Card, trump: Suit | None) -> str:
        """What to say after a bower's name; nothing for any other card."""
        if trump is None or card not in bowers(trump):
            return ""
        return " (right bower, trump)" if card[1] == trump else " (left bower, trump)"

    def hand_result(self, hand: HandView) -> str:
        """What a finished hand scored, and why."""
        if hand.maker is None or hand.points is None:
            return "Everyone passed, so nobody scores."
        makers = team_of(hand.maker)
        points, taken = counted(max(hand.points), "point"), counted(hand.won[makers], "trick")
        match hand.outcome:
            case "lone_march":
                return f"{self.does(hand.maker, 'take')} all five tricks alone: {points}."
            case "march":
                return f"{self.team(makers)} take all five tricks, a march: {points}."
            case "euchred" | "euchred_alone":
                how = " by a lone defender" if hand.outcome == "euchred_alone" else ""
                euchred = f"{self.team(makers)} are euchred{how}, with {taken}."
                return f"{euchred} {self.team(1 - makers)} score {points}."
        return f"{self.team(makers)} make it with {taken}: {points}."

    def match_result(self, match: MatchView) -> str:
        if match.winner is None:
            return f"The match is a tie, {match.score[0]} to {match.score[1]}."
        won, lost = match.score[match.winner], match.score[1 - match.winner]
        return f"{self.team(match.winner)} win the match, {won} to {lost}."
