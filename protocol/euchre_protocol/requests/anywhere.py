"""What any socket may ask of the server itself."""

from typing import Annotated, ClassVar

from msgspec import Meta

from euchre_protocol.requests.base import Request, Terms


class Ping(Request, frozen=True, tag="ping"):
    """A heartbeat, for browsers, which cannot see a WebSocket's own."""


class QrCode(Request, frozen=True, tag="qr"):
    """`ok` has `qr`: the rows of a QR code, `1` for dark."""

    terms: ClassVar = Terms(cost=10)
    text: Annotated[str, Meta(min_length=1, max_length=400)]


class GetSharing(Request, frozen=True, tag="sharing"):
    """For whoever may `share`, `ok` has `sharing`: a `status` (`off`, `opening`, `on` or `failed`),
    a `text` and the `url`."""


class Share(Request, frozen=True, tag="share", forbid_unknown_fields=True):
    """Open or close a tunnel. Only for whoever ran `euchre`, and not through the tunnel. `ok` has
    `sharing`, once that is known."""

    terms: ClassVar = Terms(cost=10)
    on: bool = True


OwnerRequest = GetSharing | Share
