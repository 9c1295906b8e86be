"""What a client sends."""

from typing import Annotated, Any, Final

from msgspec import UNSET, Meta, Struct, UnsetType

from euchre_protocol.actions import Action
from euchre_protocol.cards import Seat
from euchre_protocol.views import Level, Pace

PROTOCOL: Final = 1

Id = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
# The largest whole number that JavaScript and both databases hold exactly.
Turn = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Grace = Annotated[float, Meta(ge=0, le=86_400)]
TurnSeconds = Annotated[float, Meta(gt=0, le=86_400)]
Code = Annotated[str, Meta(max_length=32)]
MatchNumber = Annotated[int, Meta(ge=1, lt=2**31)]


class Hello(Struct, frozen=True, tag="hello", kw_only=True):
    """The first message on any socket."""

    protocol: int
    key: Annotated[str, Meta(min_length=22, max_length=128, pattern="^[A-Za-z0-9_.~-]+$(?!\\n)")]
    name: str


class Request(Struct, frozen=True, kw_only=True):
    """Every later message. It gets exactly one answer, with the same `id`."""

    id: Id


class Ping(Request, frozen=True, tag="ping"):
    """A heartbeat, for browsers, which cannot see a WebSocket's own."""


class QrCode(Request, frozen=True, tag="qr"):
    """`ok` has `qr`: the text as a QR code."""

    text: Annotated[str, Meta(min_length=1, max_length=400)]


class Create(Request, frozen=True, tag="create", forbid_unknown_fields=True):
    """Open a table. `ok` has `table`."""

    rules: dict[str, Any] = {}
    pace: Pace = "normal"
    level: Level = "normal"
    grace: Grace | None = 60
    turn_seconds: TurnSeconds | None = None


class ListTables(Request, frozen=True, tag="list"):
    """`ok` has `tables`."""


class ListMatches(Request, frozen=True, tag="history"):
    """`ok` has `matches`: the sender's finished matches, newest first."""


class GetStats(Request, frozen=True, tag="stats"):
    """`ok` has `stats`."""


class Forget(Request, frozen=True, tag="forget"):
    """Delete the sender's history. `ok` has `forgotten`."""


class AboutMatch(Request, frozen=True):
    """Names a finished match: by default the socket's table, or the sender's latest match."""

    table: Code | None = None
    match: MatchNumber | None = None


class GetRecord(AboutMatch, frozen=True, tag="record"):
    """`ok` has `egn`."""


class GetReplay(AboutMatch, frozen=True, tag="replay"):
    """`ok` has `replay`."""


class GetReview(AboutMatch, frozen=True, tag="review"):
    """`progress` messages come first; then `ok` has `review`."""


class Sit(Request, frozen=True, tag="sit"):
    seat: Seat | None = None


class Stand(Request, frozen=True, tag="stand"):
    pass


class SeatBot(Request, frozen=True, tag="seat_bot"):
    seat: Seat
    level: Level


class Start(Request, frozen=True, tag="start"):
    """With `first` it begins only a table's first match, and so is safe to send again."""

    first: bool = False


class Configure(Request, frozen=True, tag="configure", forbid_unknown_fields=True):
    """Fields that are left out stay as they are. `rules` replaces all the rules."""

    rules: dict[str, Any] | UnsetType = UNSET
    pace: Pace | UnsetType = UNSET
    level: Level | UnsetType = UNSET
    grace: Grace | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    locked: bool | UnsetType = UNSET
    hints: bool | UnsetType = UNSET


class Swap(Request, frozen=True, tag="swap"):
    seat: Seat
    other: Seat


class Remove(Request, frozen=True, tag="remove"):
    seat: Seat


class Restart(Request, frozen=True, tag="restart"):
    turn: Turn


class Abandon(Request, frozen=True, tag="abandon"):
    turn: Turn


class Rematch(Request, frozen=True, tag="rematch"):
    turn: Turn


class Act(Request, frozen=True, tag="act"):
    turn: Turn
    action: Action


class Next(Request, frozen=True, tag="next"):
    turn: Turn


class Pause(Request, frozen=True, tag="pause"):
    pass


class Resume(Request, frozen=True, tag="resume"):
    pass


class Say(Request, frozen=True, tag="chat"):
    text: str


class Hint(Request, frozen=True, tag="hint"):
    """`ok` has `action` and `reason`."""


HistoryRequest = ListMatches | GetStats | Forget | GetRecord | GetReplay | GetReview
LobbyRequest = Create | ListTables
TableRequest = (
    Sit
    | Stand
    | SeatBot
    | Start
    | Configure
    | Swap
    | Remove
    | Restart
    | Abandon
    | Rematch
    | Act
    | Next
    | Pause
    | Resume
    | Say
    | Hint
)
AnyRequest = Ping | QrCode | HistoryRequest | LobbyRequest | TableRequest
