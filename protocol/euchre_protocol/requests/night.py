"""What is sent at a night."""

from typing import TYPE_CHECKING, Annotated, ClassVar

from msgspec import UNSET, Meta, UnsetType, defstruct, structs

from euchre_protocol.events import MOST_ADJUSTED
from euchre_protocol.requests.base import Name, PlayerNumber, Request, RoundNumber, Terms
from euchre_protocol.requests.lobby import CreateEvent
from euchre_protocol.requests.room import AccessRequest, Allow, ClaimSeat, Pause, Resume, Say, Start

if TYPE_CHECKING:
    _AnyOfThose = Request
else:
    _AnyOfThose = defstruct(
        "_AnyOfThose",
        [
            (f.name, f.type | UnsetType, UNSET)
            for f in structs.fields(CreateEvent)
            if not f.required
        ],
        bases=(Request,),
        frozen=True,
    )


class ConfigureEvent(_AnyOfThose, frozen=True, tag="configure_event", forbid_unknown_fields=True):
    """Any of `create_event`'s fields. The rest stay as they are, as does a round in play."""

    terms: ClassVar = Terms(sender="host", cost=3)
    locked: bool | UnsetType = UNSET
    """Nobody more may enter."""


class Finish(Request, frozen=True, tag="finish", forbid_unknown_fields=True):
    """End the night after the round in play, or at once in a break."""

    terms: ClassVar = Terms(sender="host")
    now: bool = False
    """Stop the round in play, which then doesn't count."""


class Reopen(Request, frozen=True, tag="reopen"):
    """Until a round has finished: take the start back."""

    terms: ClassVar = Terms(sender="host", cost=10, resend=False)


class Cancel(Request, frozen=True, tag="cancel"):
    """Until a round has finished: delete the night."""

    terms: ClassVar = Terms(sender="host")


class Rename(Request, frozen=True, tag="rename"):
    """The name lasts, whatever their next hello says."""

    terms: ClassVar = Terms(sender="host")
    player: PlayerNumber
    name: Name


class Pair(Request, frozen=True, tag="pair", forbid_unknown_fields=True):
    """Before the start. A player may send it for themselves, with no `partner`."""

    terms: ClassVar = Terms(cost=3)
    player: PlayerNumber
    partner: PlayerNumber | None = None


class Adjust(Request, frozen=True, tag="adjust", forbid_unknown_fields=True):
    """Add to a score, or with negative `points` take from it."""

    terms: ClassVar = Terms(sender="host", resend=False)
    player: PlayerNumber
    points: Annotated[float, Meta(ge=-MOST_ADJUSTED, le=MOST_ADJUSTED)]
    reason: str
    both: bool = False
    """In pairs, their partner's too."""


class Enter(Request, frozen=True, tag="enter"):
    """Join in: after the start, from the next round. Someone who withdrew has their score back."""

    terms: ClassVar = Terms(cost=3)
    partner: PlayerNumber | None = None


class Withdraw(Request, frozen=True, tag="withdraw"):
    """Leave, or as a host withdraw any `player`. A bot finishes their round."""

    terms: ClassVar = Terms(cost=3)
    player: PlayerNumber | None = None


class BeginRound(Request, frozen=True, tag="begin_round"):
    """Cut short the break before this round."""

    terms: ClassVar = Terms(sender="host")
    round: RoundNumber


class GetResults(Request, frozen=True, tag="results"):
    """`ok` has `csv` and, once the event is finished, `emn`."""

    terms: ClassVar = Terms(cost=10)


class GetBoards(Request, frozen=True, tag="boards"):
    """`ok` has `boards`: a finished duplicate round, by default the latest, deal by deal."""

    terms: ClassVar = Terms(cost=5)
    round: RoundNumber | None = None


Organising = ConfigureEvent | Finish | Reopen | Cancel | Rename | Pair | Adjust
EventChange = (
    Organising
    | Enter
    | Withdraw
    | BeginRound
    | Start
    | Pause
    | Resume
    | ClaimSeat
    | Allow
    | AccessRequest
)
ResultsRequest = GetResults | GetBoards
EventRequest = Say | EventChange | ResultsRequest
