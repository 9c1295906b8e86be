"""What happened between two states, in sentences. Both terminal clients tell it this way."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from euchre_cli.wording import Voice, counted
from euchre_protocol.actions import Action, Call, Defend, NameSuit
from euchre_protocol.cards import SUIT_NAMES, Card, Seat, card_label, team_of
from euchre_protocol.messages import State
from euchre_protocol.views import BotSeat, HandView, HumanSeat, MatchView, SeatView, TableView


class Line(NamedTuple):
    kind: Literal["table", "deal", "bid", "play", "trick", "hand", "match"]
    text: str


def narrate(
    before: State | None, after: State, card: Callable[[Card], str] = card_label
) -> list[Line]:
    """States may have been missed in between. With no `before`, the hand so far is told."""
    voice = Voice(after.table)
    lines = [Line("table", text) for text in _table_news(before.table, voice)] if before else []
    if after.match is None:
        return lines
    story = list(_Story(voice, after.match, card).lines())
    if before is None or before.match is None:
        return lines + story
    if _is_new_match(before.match, after.match):
        return [*lines, Line("match", "A new match begins."), *story]
    if before.match.hand.number != after.match.hand.number:
        if before.match.score != after.match.score and after.match.hand.phase != "done":
            lines.append(Line("hand", f"Play went on meanwhile. {voice.score(after.match.score)}"))
        return lines + story
    # A hand's story only grows. Told with today's names, the old one is a prefix of the new.
    told = len(list(_Story(voice, before.match, card).lines()))
    return lines + story[told:]


def _is_new_match(before: MatchView, after: MatchView) -> bool:
    old, new = before.hand, after.hand
    if before.over:
        return after.turn != before.turn
    if old.number != new.number:
        return new.number < old.number
    if (old.dealer, old.upcard) != (new.dealer, new.upcard):
        return True
    return new.bids[: len(old.bids)] != old.bids or (after.turn > before.turn and not new.bids)


@dataclass(frozen=True)
class _Story:
    """One hand from its deal."""

    voice: Voice
    match: MatchView
    card: Callable[[Card], str]

    def lines(self) -> Iterator[Line]:
        hand, voice = self.match.hand, self.voice
        deals = voice.does(hand.dealer, "deal")
        yield Line("deal", f"Hand {hand.number}. {deals} and {self._turns_up(hand)}.")
        yield from (Line("bid", text) for text in self._bidding(hand))
        yield from self._tricks(hand)
        if hand.phase == "done":
            yield Line("hand", f"{voice.hand_result(hand)} {voice.score(self.match.score)}")
        if self.match.over:
            yield Line("match", voice.match_result(self.match))

    def _turns_up(self, hand: HandView) -> str:
        return f"{self.voice.verb(hand.dealer, 'turn')} up the {self.card(hand.upcard)}"

    def _bidding(self, hand: HandView) -> Iterator[str]:
        voice, passes = self.voice, 0
        for bid in hand.bids:
            yield self._bid(bid.seat, bid.action, first_round=passes < 4)
            if isinstance(bid.action, Call):
                if passes < 4 and hand.phase != "discard":
                    yield f"{voice.does(hand.dealer, 'discard')}."
            elif not isinstance(bid.action, NameSuit | Defend):
                passes += 1
                if passes == 4:
                    yield f"The {self.card(hand.upcard)} is turned down."

    def _bid(self, seat: Seat, action: Action, *, first_round: bool) -> str:
        voice, hand = self.voice, self.match.hand
        match action:
            case NameSuit(suit):
                return f"{voice.does(seat, 'name')} {SUIT_NAMES[suit]} without looking."
            case Defend(alone=True):
                return f"{voice.does(seat, 'defend')} alone. {voice.sits_out(seat)}"
            case Defend():
                return f"{voice.does(seat, 'decline')} to defend alone."
            case Call(suit, alone):
                if first_round:
                    verb = "pick" if seat == hand.dealer else "order"
                    call = f"{voice.does(seat, verb)} up the {self.card(hand.upcard)}"
                else:
                    call = f"{voice.does(seat, 'call')} {SUIT_NAMES[suit]}"
                trump = f"{SUIT_NAMES[suit].capitalize()} are trump."
                if alone:
                    return f"{call}, alone. {trump} {voice.sits_out(seat)}"
                return f"{call}. {trump}"
        return f"{voice.does(seat, 'pass')}."

    def _tricks(self, hand: HandView) -> Iterator[Line]:
        voice, won = self.voice, [0, 0]
        for trick in hand.tricks:
            for index, play in enumerate(trick.plays):
                plays = voice.does(play.seat, "play" if index else "lead")
                card = self.card(play.card) + voice.bower(play.card, hand.trump)
                yield Line("play", f"{plays} the {card}.")
            if trick.winner is not None:
                won[team_of(trick.winner)] += 1
                tricks = voice.tricks((won[0], won[1]))
                yield Line("trick", f"{voice.does(trick.winner, 'take')} the trick. {tricks}")


def _table_news(old: TableView, voice: Voice) -> Iterator[str]:
    new = voice.table
    for seat, (was, now) in enumerate(zip(old.seats, new.seats, strict=True)):
        if news := _seat_news(seat, was, now, old, voice):
            yield news
    if new.joining is not None and new.joining != old.joining:
        yield f"You take {voice.name(new.joining)}'s seat at the next deal."
    if old.you is not None and new.you is None:
        yield "You are no longer seated, and are watching."
    if new.host and not old.host:
        yield "You are now the host."
    if new.rules != old.rules:
        yield voice.rules()
    if new.pace != old.pace:
        yield f"The pace is now {new.pace}."
    if new.level != old.level:
        yield f"The bots' level is now {new.level}."
    if new.locked != old.locked:
        yield "The table is locked." if new.locked else "The table is unlocked."
    if new.hints != old.hints:
        yield "Hints are on." if new.hints else "Hints are off."
    if new.turn_seconds != old.turn_seconds:
        yield f"Each turn has {_seconds(new.turn_seconds)}."
    if new.grace != old.grace:
        yield f"The wait for an absent player has {_seconds(new.grace)}."
    if new.status != old.status:
        if new.status in ("paused", "abandoned"):
            yield f"The match is {new.status}."
        elif old.status == "paused":
            yield "Play resumes."


def _seconds(limit: float | None) -> str:
    return "no time limit" if limit is None else f"a limit of {counted(limit, 'second')}"


def _seat_news(
    seat: Seat, was: SeatView, now: SeatView, old: TableView, voice: Voice
) -> str | None:
    name, place, yours = voice.name(seat), f"seat {seat + 1}", seat == voice.table.you
    match was, now:
        case HumanSeat(), HumanSeat() if was.name == now.name and yours == (seat == old.you):
            if now.covered and not was.covered:
                return f"A bot is playing for {'you' if yours else name}."
            if now.connected != was.connected and not yours:
                return f"{name} is back." if now.connected else f"{name} is away."
        case _, HumanSeat():
            return f"{voice.does(seat, 'sit')} in {place}."
        case BotSeat(), BotSeat() if (was.name, was.level) == (now.name, now.level):
            if now.promised_to and not was.promised_to and voice.table.joining != seat:
                return f"{now.promised_to} takes {name}'s seat at the next deal."
        case _, BotSeat():
            return f"{name}, a bot ({now.level}), takes {place}."
        case _ if was != now:
            return f"Seat {seat + 1} is empty."
    return None
