"""The hello, and what every later request is made of."""

from typing import Annotated, ClassVar, Final, Literal

from msgspec import Meta, Struct

from euchre_protocol.events import MOST_ROUNDS

PROTOCOL: Final = 1

Id = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
# The largest whole number that JavaScript and both databases hold exactly.
Turn = Annotated[int, Meta(ge=-(2**53), le=2**53)]
Grace = Annotated[float, Meta(ge=0, le=86_400)]
TurnSeconds = Annotated[float, Meta(gt=0, le=86_400)]
Code = Annotated[str, Meta(max_length=32)]
PlayerNumber = Annotated[int, Meta(ge=0, lt=2**31)]
RoundNumber = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
Name = Annotated[str, Meta(max_length=200)]
Key = Annotated[str, Meta(min_length=22, max_length=128, pattern="^[A-Za-z0-9_.~-]+$(?!\\n)")]
MatchNumber = Annotated[int, Meta(ge=1, lt=2**31)]


class Hello(Struct, frozen=True, tag="hello", kw_only=True):
    """The first message on any socket."""

    protocol: int
    key: Key
    name: str
    revision: Annotated[int, Meta(ge=1)] = 1
    """3 to be shown games for two and three."""
    words: bool = False
    """Have the server's own sentences come with each state and replay."""
    brief: bool = False
    """After the first, have a state's `table` and `words` hold only what has changed."""
    face: Annotated[str, Meta(pattern="^[a-z]{1,16}$", max_length=16)] | None = None
    """The name of a picture, which the others at a table are told."""


Sender = Literal[
    "anyone", "regular", "member", "player", "player_or_host", "to_act", "host", "creator"
]
"""A member sits or waits to. A player sits, or hosts a table of bots or their own match."""


class Terms(Struct, frozen=True, kw_only=True):
    """What both ends need to know of a kind of request, besides its fields."""

    sender: Sender = "anyone"
    """At a table. What one reader may send is in their `may`."""
    cost: int = 1
    """How many messages it counts as."""
    move: bool = False
    """It moves the game on, so it gets through even when chat has used up the allowance."""
    resend: bool = True
    """Arriving twice does no more than arriving once."""
    resend_with: str | None = None
    """A field that makes it safe to resend, where it is otherwise not."""


class Request(Struct, frozen=True, kw_only=True):
    """Every later message. It gets exactly one answer, with the same `id`."""

    id: Id
    terms: ClassVar[Terms] = Terms()

    @property
    def safe_to_resend(self) -> bool:
        guard = self.terms.resend_with
        return self.terms.resend or bool(guard and getattr(self, guard))
