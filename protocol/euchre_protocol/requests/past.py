"""What any socket may ask about finished matches and record files."""

from typing import Annotated, ClassVar

from msgspec import Meta

from euchre_protocol.actions import Action
from euchre_protocol.cards import Seat
from euchre_protocol.history import MOST_LISTED, UPLOAD_PART_BYTES
from euchre_protocol.requests.base import Code, MatchNumber, Request, Terms


class ListMatches(Request, frozen=True, tag="history"):
    """`ok` has `matches`: the sender's finished matches, newest first; and `next`."""

    terms: ClassVar = Terms(cost=5)
    limit: Annotated[int, Meta(ge=1, le=MOST_LISTED)] = MOST_LISTED
    before: Annotated[str, Meta(max_length=64)] | None = None
    """An earlier answer's `next`."""


class GetStats(Request, frozen=True, tag="stats"):
    """`ok` has `stats`."""

    terms: ClassVar = Terms(cost=5)
    weigh: bool = False
    """First weigh the deals of the latest 200 matches that `luck` leaves `unweighed`."""


class Forget(Request, frozen=True, tag="forget"):
    """Delete your history and cookies. `ok` has `forgotten`, a count of matches."""

    terms: ClassVar = Terms(cost=5)


class AboutMatch(Request, frozen=True):
    """Names a finished match: by default the socket's table, or the sender's latest match."""

    terms: ClassVar = Terms(cost=5)
    table: Code | None = None
    match: MatchNumber | None = None


class GetRecord(AboutMatch, frozen=True, tag="record"):
    """`ok` has `egn`."""


class GetReplay(AboutMatch, frozen=True, tag="replay"):
    """`ok` has `replay`: every position, with all hands."""


class GetReview(AboutMatch, frozen=True, tag="review"):
    """`ok` has `review`. First come `progress` messages, with `done`, `total`, a hand's `grades`
    and the `costliest` so far."""


class GetLuck(AboutMatch, frozen=True, tag="luck"):
    """`ok` has `luck`: your side's margin in `points`, parted into `cards` and `play`."""


class GetTries(AboutMatch, frozen=True, tag="tries"):
    """Of a practice hand. `ok` has `tries`: this one, the first, and Expert's in the same seat."""


class GetPuzzles(Request, frozen=True, tag="puzzles"):
    """`ok` has `puzzles`: the one to ask now, and what each kind of decision costs the sender."""

    terms: ClassVar = Terms(cost=3)


class Solve(Request, frozen=True, tag="solve"):
    """Answer a puzzle. `ok` has `solution`. Only the first answer counts, until it is due again."""

    terms: ClassVar = Terms(cost=3)
    puzzle: Annotated[str, Meta(max_length=16, pattern="^[0-9a-f]*$")]
    action: Action


class Upload(Request, frozen=True, tag="upload"):
    """Up to 12,000 bytes of a record file, in base64. Offset 0 begins a new file."""

    offset: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    data: Annotated[bytes, Meta(max_length=UPLOAD_PART_BYTES)] = b""


class AboutFile(Request, frozen=True):
    """About the file that was just uploaded, which the server then drops."""

    terms: ClassVar = Terms(cost=5, resend=False)
    size: Annotated[int, Meta(ge=0, lt=2**31)]
    """Bytes uploaded."""
    gzip: bool = False
    game: MatchNumber | None = None
    """Which of an evening's games, counting from 1."""
    seat: Seat | None = None
    """Whose side to take."""


class ReplayFile(AboutFile, frozen=True, tag="replay_file"):
    """`ok` has the upload's `replay`; or `games`, until `game` picks one. The upload is then
    dropped."""


class ReviewFile(AboutFile, frozen=True, tag="review_file"):
    """As `review`, of an upload."""


FileRequest = Upload | ReplayFile | ReviewFile
MatchRequest = GetRecord | GetReplay | GetReview | GetLuck | GetTries
HistoryRequest = ListMatches | GetStats | Forget | GetPuzzles | Solve | MatchRequest | FileRequest
