"""A record as frames that a client can step through, with every hand face up."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from euchre_protocol.cards import SEATS, Seat
from euchre_protocol.history import Frame, Replay
from euchre_protocol.rulebook import describe_rules, rules_name
from euchre_server.game import Viewer
from euchre_server.game.ranking import is_trump
from euchre_server.records.record import Record


def frames_of(record: Record) -> Iterator[Frame]:
    turn = 0
    for step in record.steps():
        turn += step.seat is not None
        hand, trump = step.match.hand, step.match.hand.trump
        view = Viewer(step.match, turn).view(None)
        if hand.discard and step.recorded.discard_known:
            view = replace(view, hand=replace(view.hand, discard=hand.discard))
        cards = tuple(step.recorded.known_cards(hand, seat) for seat in SEATS)
        yield Frame(
            match=view,
            cards=cards,
            trumps=tuple(
                card for held in cards for card in held if trump and is_trump(card, trump)
            ),
            seat=step.seat,
            action=step.action,
            notes=step.notes,
        )


def replay_of(record: Record, you: Seat | None, frames: Iterable[Frame]) -> Replay:
    """The caller makes the frames, with `frames_of`, so that a server can take its time."""
    return Replay(
        names=record.names,
        you=you,
        rules=record.rules,
        rules_name=rules_name(record.rules),
        rules_text=describe_rules(record.rules),
        frames=tuple(frames),
    )
