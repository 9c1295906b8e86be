"""What is sent at a table."""

from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, UnsetType

from euchre_protocol.actions import Action
from euchre_protocol.cards import Seat
from euchre_protocol.group import Reseating
from euchre_protocol.requests.base import (
    Grace,
    MatchNumber,
    Name,
    Request,
    Terms,
    Turn,
    TurnSeconds,
)
from euchre_protocol.requests.room import AccessRequest, Allow, ClaimSeat, Pause, Resume, Say, Start
from euchre_protocol.views import Level, Pace


class Sit(Request, frozen=True, tag="sit"):
    """Take that seat, or else the first empty one, or else a bot's."""

    seat: Seat | None = None


class Stand(Request, frozen=True, tag="stand"):
    """Give up a seat, a promised seat, a place in line or a claim."""

    terms: ClassVar = Terms(sender="member")


class SeatBot(Request, frozen=True, tag="seat_bot"):
    """Add a bot, or set its level."""

    terms: ClassVar = Terms(sender="host")
    seat: Seat
    level: Level


class Ready(Request, frozen=True, tag="ready"):
    """At a Play now table: agree to start at once, with bots. It does when all there agree."""

    terms: ClassVar = Terms(sender="member")
    on: bool = True


class Learn(Request, frozen=True, tag="learn"):
    """At a table for lessons, sit and deal this one. A move that it doesn't want is `illegal`."""

    terms: ClassVar = Terms(sender="host")
    lesson: Annotated[int, Meta(ge=-(2**31), lt=2**31)] = 1


class Configure(Request, frozen=True, tag="configure", forbid_unknown_fields=True):
    """Change those given. `rules` replaces all the rules, between matches."""

    terms: ClassVar = Terms(sender="host")
    rules: dict[str, Any] | UnsetType = UNSET
    pace: Pace | UnsetType = UNSET
    level: Level | UnsetType = UNSET
    grace: Grace | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    locked: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET
    title: str | UnsetType | None = UNSET
    """The creator's alone."""
    reseating: Reseating | UnsetType | None = UNSET
    """`same`, `losers`, `longest`, `partners`, or null for automatic."""
    private: bool | UnsetType = UNSET
    """Only regulars may watch, chat or sit."""
    listed: bool | UnsetType = UNSET
    rated: bool | UnsetType = UNSET
    """It changes only between matches."""


class Swap(Request, frozen=True, tag="swap"):
    """Between matches."""

    terms: ClassVar = Terms(sender="host", resend=False)
    seat: Seat
    other: Seat


class Remove(Request, frozen=True, tag="remove"):
    """Free a seat. With `name`, it is `stale` if someone else is there by now."""

    terms: ClassVar = Terms(sender="host", resend=False, resend_with="name")
    seat: Seat
    name: str | None = None


class Restart(Request, frozen=True, tag="restart"):
    """Drop the match, and start another."""

    terms: ClassVar = Terms(sender="host")
    turn: Turn


class Abandon(Request, frozen=True, tag="abandon"):
    """Drop the match."""

    terms: ClassVar = Terms(sender="host")
    turn: Turn


class Rematch(Request, frozen=True, tag="rematch"):
    """After a match, another, seated as `coming` shows."""

    terms: ClassVar = Terms(sender="player_or_host")
    turn: Turn


class Act(Request, frozen=True, tag="act"):
    """Make a move: one item of `legal`."""

    terms: ClassVar = Terms(sender="to_act", move=True)
    turn: Turn
    action: Action


class Next(Request, frozen=True, tag="next"):
    """You have seen the finished trick or hand. If late or repeated, it does nothing."""

    terms: ClassVar = Terms(move=True)
    turn: Turn


class Cut(Request, frozen=True, tag="cut"):
    """The sender's share of the shuffle that `table.seal` seals: `stale` for any other. Their
    first stands, and `ok` has its `text`."""

    terms: ClassVar = Terms(sender="member")
    seal: Name
    text: Annotated[str, Meta(min_length=1, max_length=64, pattern="^[A-Za-z0-9_-]+$(?!\\n)")]


class Hint(Request, frozen=True, tag="hint"):
    """`ok` has `action` and `reason`."""

    terms: ClassVar = Terms(sender="to_act")


class LineUp(Request, frozen=True, tag="line_up"):
    """Take a seat if there is one, and otherwise wait in line. `stand` leaves the line."""


class SitOut(Request, frozen=True, tag="sit_out"):
    """Miss the next match, and be in line for the one after."""

    terms: ClassVar = Terms(sender="member")
    on: bool = True


class Leave(Request, frozen=True, tag="leave"):
    """Send it before closing on purpose. The seat is kept, and covered unless `grace` is off."""

    terms: ClassVar = Terms(resend=False)
    heir: Seat | None = None
    """Who hosts next."""


class Cover(Request, frozen=True, tag="cover"):
    """Have a bot play for an absent player now, without waiting out `grace`."""

    terms: ClassVar = Terms(sender="host")
    seat: Seat


class HintsFor(Request, frozen=True, tag="hints_for"):
    """Hints for one person."""

    terms: ClassVar = Terms(sender="host")
    seat: Seat
    on: bool = True


class MakeHost(Request, frozen=True, tag="make_host"):
    """Hand over to a player who is connected."""

    terms: ClassVar = Terms(sender="host")
    seat: Seat


class Knock(Request, frozen=True, tag="knock"):
    """From outside a private table: ask a host to be let in. `on` false takes it back."""

    terms: ClassVar = Terms(cost=10)
    on: bool = True


class LetIn(Request, frozen=True, tag="let_in"):
    """Answer a knock: yes, or with `on` false no."""

    terms: ClassVar = Terms(sender="host")
    name: Name
    on: bool = True


class GetTally(Request, frozen=True, tag="tally"):
    """`ok` has `csv`; `tally`, `tonight` and `partnerships`, with `played` and `won`; `seasons`,
    their number; and past `champions`. A match counts only if two or more people were dealt its
    last hand."""

    terms: ClassVar = Terms(sender="regular", cost=5)
    season: MatchNumber | None = None
    """From 1. By default, the one that is open."""
    recent: bool = False
    """`ok` also has `recent`: that season's latest matches that count, or are `void`."""


class NewSeason(Request, frozen=True, tag="new_season"):
    """Close the tally and begin an empty one. A match in play counts in the new one."""

    terms: ClassVar = Terms(sender="host", cost=10, resend=False)


class Void(Request, frozen=True, tag="void", forbid_unknown_fields=True):
    """Take a finished match out of its season's tally, or with `on` false put it back."""

    terms: ClassVar = Terms(sender="host", cost=5)
    match: MatchNumber
    on: bool = True


TableChange = (
    Sit
    | Stand
    | SeatBot
    | Start
    | Ready
    | Learn
    | Configure
    | Swap
    | Remove
    | Restart
    | Abandon
    | Rematch
    | Pause
    | Resume
    | LineUp
    | SitOut
    | HintsFor
    | MakeHost
    | ClaimSeat
    | Allow
    | Knock
    | LetIn
    | NewSeason
    | AccessRequest
)
TableRequest = Act | Next | Say | Hint | Leave | Cover | Cut | GetTally | Void | TableChange
