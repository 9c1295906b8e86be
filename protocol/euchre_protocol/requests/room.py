"""What is sent both at a table and at a night."""

from typing import ClassVar

from euchre_protocol.cards import Seat
from euchre_protocol.requests.base import Id, Name, PlayerNumber, Request, Terms


class Start(Request, frozen=True, tag="start"):
    """Begin, with bots in the empty seats. With `first`, only a table's first match."""

    terms: ClassVar = Terms(sender="host", resend=False, resend_with="first")
    first: bool = False


class Pause(Request, frozen=True, tag="pause"):
    """Stop a table's play. At a night, a host holds the next round."""

    terms: ClassVar = Terms(sender="player")


class Resume(Request, frozen=True, tag="resume"):
    """Go on. At a night with no host connected, any player may."""

    terms: ClassVar = Terms(sender="player")


class Say(Request, frozen=True, tag="chat"):
    """Say it, as news."""

    terms: ClassVar = Terms(resend=False)
    text: str


class Ban(Request, frozen=True, tag="ban"):
    """Turn someone away. At a night, that withdraws them."""

    terms: ClassVar = Terms(sender="host", resend=False)
    name: Name | None = None
    player: PlayerNumber | None = None
    """At an event, instead of `name`."""


class Unban(Request, frozen=True, tag="unban"):
    """Let them back."""

    terms: ClassVar = Terms(sender="host")
    name: Name


class Trust(Request, frozen=True, tag="trust"):
    """Make someone a co-host."""

    terms: ClassVar = Terms(sender="creator")
    name: Name | None = None
    player: PlayerNumber | None = None
    """At an event, instead of `name`."""
    on: bool = True


class ClaimSeat(Request, frozen=True, tag="claim"):
    """Says "That's me" of an absent person, by their `seat`, or else by their `name`."""

    terms: ClassVar = Terms(cost=5)
    seat: Seat | None = None
    name: Name | None = None
    player: PlayerNumber | None = None
    """At an event, instead of `seat`."""


class Allow(Request, frozen=True, tag="allow"):
    """Say yes to a claim, by its id."""

    terms: ClassVar = Terms(sender="host")
    claim: Id


class Deny(Request, frozen=True, tag="deny"):
    """Say no to a claim, or take back your own."""

    terms: ClassVar = Terms(sender="host")
    claim: Id


AccessRequest = Ban | Unban | Deny | Trust
"""Those that mean the same in any room."""
