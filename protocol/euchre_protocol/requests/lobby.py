"""What is sent from outside any room: opening and finding one, and a person's keys."""

from typing import Annotated, Any, ClassVar

from msgspec import UNSET, Meta, UnsetType

from euchre_protocol.daily import Date
from euchre_protocol.events import EventFormat
from euchre_protocol.group import Reseating
from euchre_protocol.history import PracticeHand
from euchre_protocol.requests.base import Grace, Key, Name, Request, RoundNumber, Terms, TurnSeconds
from euchre_protocol.views import Level, Pace


class Create(Request, frozen=True, tag="create", forbid_unknown_fields=True):
    """Open a table that you host, unseated. `ok` has `table`, its code."""

    rules: dict[str, Any] = {}
    pace: Pace = "normal"
    level: Level = "normal"
    grace: Grace | None = 60
    turn_seconds: TurnSeconds | None = None
    title: str | None = None
    """Makes a standing table, or gives yours of that title, `reopened`."""
    reseating: Reseating | None = None
    practice: PracticeHand | UnsetType = UNSET
    """One hand to play again, in nobody's records: the `dealer`, `cards`, `upcard` and `kitty` of a
    replay's frame, and the `seat` whose cards come to seat 0."""
    lessons: bool | UnsetType = UNSET
    """Makes a table for `learn`."""
    daily: Date | UnsetType = UNSET
    """A date that is today somewhere. Makes your table for that day's deal, or gives it
    `reopened`. Only `pace` counts with it."""
    listed: bool = False
    """It is on the club's front page while someone is connected."""
    rated: bool = False
    """Each match that four connected people begin is rated."""


class CreateEvent(Request, frozen=True, tag="create_event", forbid_unknown_fields=True):
    """Open a night that you direct. `ok` has `event`, its code."""

    title: str = "Euchre night"
    format: EventFormat = "progressive"
    duplicate: bool = False
    rounds: RoundNumber | None = None
    hands: Annotated[int, Meta(ge=1, le=100)] = 8
    minutes: Annotated[int, Meta(ge=1, le=1440)] | None = None
    break_seconds: Annotated[float, Meta(ge=0, le=3600)] = 30
    rules: dict[str, Any] = {}
    level: Level = "normal"
    pace: Pace = "normal"
    grace: Grace = 60
    turn_seconds: TurnSeconds | None = 60
    listed: bool = False
    """It is on the club's front page while someone is connected."""
    rated: bool = False
    """Each round is rated at every table that has four connected people."""


class GetDaily(Request, frozen=True, tag="daily"):
    """`ok` has `daily`: your `streak`, and once you have finished that day's deal, your `net`,
    Hard's `par`, the `spread` on this server and the `hands`."""

    terms: ClassVar = Terms(cost=5)
    date: Date


class ListTables(Request, frozen=True, tag="list"):
    """`ok` has your `tables` and `events`, newest first."""

    terms: ClassVar = Terms(cost=2)


class OpenTables(Request, frozen=True, tag="open_tables"):
    """`ok` has `open_tables`, the listed rooms at which someone is connected, and `club`."""

    terms: ClassVar = Terms(cost=5)


class Seek(Request, frozen=True, tag="seek", forbid_unknown_fields=True):
    """Play now. `ok` has `table`, where a seat is held for 10 s: open it and `sit`."""

    terms: ClassVar = Terms(cost=5)
    rated: bool = False


class GetRatings(Request, frozen=True, tag="ratings"):
    """`ok` has `ratings`, the leaderboard, with `me` and your `rating_history`."""

    terms: ClassVar = Terms(cost=5)


class GetMe(Request, frozen=True, tag="me"):
    """`ok` has `me`: your public `id`, `name`, `admin`, `keys` and what you `may_make`."""

    terms: ClassVar = Terms(cost=2)


class WhoseKey(Request, frozen=True, tag="whose_key"):
    """`ok` has `whose`, for asking before a merge. It is `not_now` if the key is nobody's."""

    terms: ClassVar = Terms(cost=5)
    key: Key


class AddKey(Request, frozen=True, tag="add_key", forbid_unknown_fields=True):
    """This key is now you too. `ok` has `me`."""

    terms: ClassVar = Terms(cost=5)
    key: Key
    label: Name = ""
    spare: bool = False
    merge: bool = False
    """It is somebody else's, who becomes one person with you."""


class DropKey(Request, frozen=True, tag="drop_key"):
    """Sign a key out, but not your last. A spare goes only by itself or an older spare."""

    terms: ClassVar = Terms(cost=5)
    key_id: Name


PersonRequest = GetMe | WhoseKey | AddKey | DropKey
ClubRequest = OpenTables | Seek | GetRatings
LobbyRequest = Create | CreateEvent | GetDaily | ListTables | ClubRequest | PersonRequest
