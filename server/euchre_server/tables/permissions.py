"""Who may ask a table for what, and whose turn it is."""

from functools import cache
from typing import Final, Literal, NamedTuple, assert_never, get_args

from euchre_protocol import requests as r
from euchre_protocol.cards import Seat
from euchre_protocol.errors import Refused
from euchre_server.people.attendance import Attendance
from euchre_server.people.rights import Rights
from euchre_server.tables import daily
from euchre_server.tables.club import rated
from euchre_server.tables.position import Position
from euchre_server.tables.seating import seats
from euchre_server.tables.seating.claims import may_answer
from euchre_server.tables.setup import Setup

ONLY_ACTING: Final = Refused(
    "not_host", "You are only acting as host. That is for the table's creator and co-hosts."
)
_WATCHING: Final = Refused("not_seated", "You are watching: only a seated player can do that.")


_RUNNING_THE_GAME: Final = (
    r.Start,
    r.SeatBot,
    r.Swap,
    r.Cover,
    r.HintsFor,
    r.MakeHost,
    r.Configure,
)
_STOPPING_IT: Final = (r.Restart, r.Abandon, r.Remove)


class _TableRole(NamedTuple):
    at: Literal["table", "lessons", "event", "play_now"]
    rated: bool
    outside: bool
    creator: bool
    empowered: bool
    acting: bool
    match: Literal["none", "theirs", "others'"]
    regular: bool
    seated: bool
    member: bool
    player: bool
    claiming: bool
    answers_claims: bool
    cutting: bool
    daily: Literal["no", "waiting", "begun"]


def rights(position: Position, player: str, attendance: Attendance) -> Rights:
    setup = position.setup
    people, holds = setup.people, setup.holder(player) is not None
    seated, host = setup.seat_of(player) is not None, player == setup.host
    empowered = setup.empowers(player, attendance.admins)
    # A table of bots obeys its host, and a deserted one whoever awaits a seat.
    stands_in = (host and not people) or (
        holds and not seated and all(who.player not in attendance.names for who in people.values())
    )
    role = _TableRole(
        at="event"
        if setup.event
        else "lessons"
        if setup.lesson
        else "play_now"
        if setup.play_now
        else "table",
        rated=setup.in_rated_match,
        outside=position.keeps_outside(player, attendance.admins),
        creator=player == setup.creator,
        empowered=empowered,
        acting=host and not empowered,
        match=("theirs" if player in setup.belongs_to else "others'") if setup.in_match else "none",
        regular=position.is_regular(player),
        seated=seated,
        member=holds or setup.is_in_line(player) or setup.holds_seat_for(player),
        player=seated or (stands_in and not setup.shared),
        claiming=setup.access.is_claiming(player),
        answers_claims=may_answer(position, player, attendance),
        cutting=setup.has_next_shuffle,
        daily=("begun" if setup.match else "waiting") if setup.daily else "no",
    )
    return _rights(role)


@cache
def _rights(role: _TableRole) -> Rights:
    return Rights({kind: _objection(role, kind) for kind in get_args(r.TableRequest)})


def _objection(role: _TableRole, kind: type[r.Request]) -> Refused | None:
    if role.daily != "no":  # Nobody else can come in.
        return daily.objection(kind, begun=role.daily == "begun")
    objection = _by_role(role, kind)
    return objection or (rated.untouchable() if role.rated and kind in rated.POWERS else None)


def _by_role(role: _TableRole, kind: type[r.Request]) -> Refused | None:
    if role.claiming and kind in (r.Stand, r.Deny):
        return None
    if kind is r.Knock:
        return None if role.outside else Refused("not_now", "You are in already.")
    if role.outside and kind not in (r.ClaimSeat, r.Leave):
        return Refused("not_now", "This table is private. You can ask a host to let you in.")
    if role.at == "event" and (issubclass(kind, r.TableChange) or kind.terms.sender == "host"):
        return _at_an_event(role, kind)
    if role.at == "lessons" and issubclass(kind, r.TableChange):
        # A script holds only under its own rules, with the learner in its own seat.
        if role.creator and kind in (r.Learn, r.Pause, r.Resume):
            return None
        return Refused("not_now", "This table is for lessons, so its seats and rules are fixed.")
    if kind is r.Cut and not role.cutting:
        return Refused("not_now", "Nobody cuts the cards at this table.")
    if kind is r.Learn:
        return Refused("not_now", "This table isn't one for lessons.")
    if role.at == "play_now" and (objection := _at_play_now(role, kind)):
        return objection
    if kind is r.Ready and role.at != "play_now":
        return Refused("not_now", "It is the host who starts a match here.")
    if kind is r.ClaimSeat and role.seated:
        return Refused("not_now", "You have a seat already.")
    if kind in (r.Allow, r.Deny) and role.answers_claims:
        return None
    if role.acting and kind.terms.sender == "host":
        return _to_an_acting_host(role, kind)
    return _to_the_sender(role, kind.terms.sender)


def _to_an_acting_host(role: _TableRole, kind: type[r.Request]) -> Refused | None:
    if role.match == "others'":
        return Refused("not_host", "This match isn't yours, so you can't change it.")
    if kind in _RUNNING_THE_GAME or (kind in _STOPPING_IT and role.match == "theirs"):
        return None
    return ONLY_ACTING


def _at_an_event(role: _TableRole, kind: type[r.Request]) -> Refused | None:
    if role.seated and kind in (r.Sit, r.LineUp):  # A script may ask for the seat that it has.
        return None
    if kind in (r.ClaimSeat, r.Allow, r.Deny):
        return Refused("not_now", "Claims are made at the event, not at its tables.")
    if kind.terms.sender in ("host", "creator"):
        return Refused("not_host", "An event's table has no host.")
    return Refused("not_now", "The event runs this table. To join in or leave, go to the event.")


def _at_play_now(role: _TableRole, kind: type[r.Request]) -> Refused | None:
    if kind in (r.Pause, r.Resume, r.SitOut, r.ClaimSeat):
        return Refused("not_now", "A Play now table keeps moving, and holds no place for anyone.")
    if kind in (r.Rematch, r.Ready) and not role.seated:
        return _WATCHING
    keeping_order = role.empowered and kind in (r.Ban, r.Unban, r.Remove, r.Abandon)
    if kind.terms.sender in ("host", "creator") and not keeping_order:
        return Refused("not_host", "A Play now table has no host.")
    return None


def _to_the_sender(role: _TableRole, sender: r.Sender) -> Refused | None:
    match sender:
        case "anyone":
            return None
        case "host":
            return None if role.empowered else Refused("not_host", "Only a host can do that.")
        case "creator":
            why = "Only the person who made the table can do that."
            return None if role.creator else Refused("not_host", why)
        case "regular":
            why = "That is for this table's regulars."
            return None if role.regular or role.empowered else Refused("not_seated", why)
        case "member":
            return None if role.member else _WATCHING
        case "player":
            runs_it = role.empowered or (role.acting and role.match == "theirs")
            return None if role.player or runs_it else _WATCHING
        case "player_or_host":
            return None if role.seated or role.empowered or role.acting else _WATCHING
        case "to_act":
            return None if role.seated else _WATCHING
        case _:
            assert_never(sender)


def check_seats(setup: Setup, request: r.Request) -> None:
    """The wire allows the seats of the largest table."""
    seats = len(setup.seats)
    for field in ("seat", "other", "heir"):
        if (getattr(request, field, None) or 0) >= seats:
            why = f'This table has {seats} seats, so "{field}" must be 0 to {seats - 1}.'
            raise Refused("bad_message", why)


def check_turn(position: Position, turn: int) -> None:
    if position.match is None:
        raise Refused("not_now", "The match hasn't started.")
    if turn != position.turn:
        raise Refused("stale", f"That was meant for turn {turn}, and this is turn {position.turn}.")


def seat_to_act(position: Position, player: str) -> Seat:
    """The player's seat, provided that they may act now."""
    setup = position.setup
    seat = seats.seat_of(setup, player)
    to_act = position.to_act
    if to_act == seat:
        return seat
    check_in_match(setup)
    if setup.status == "paused":
        raise Refused("not_now", "The match is paused.")
    if to_act is None or (actor := setup.seats[to_act]) is None:
        raise Refused("not_now", "Wait for the table to be cleared.")
    raise Refused("not_your_turn", f"It is {actor.name}'s turn.")


def check_in_match(setup: Setup) -> None:
    if not setup.in_match:
        waiting = setup.status == "waiting"
        raise Refused("not_now", "The match hasn't started." if waiting else "The match is over.")
