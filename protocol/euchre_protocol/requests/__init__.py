"""What a client sends. Every request is to be had from here, whichever file declares it."""

from typing import Final, get_args

from euchre_protocol.requests.anywhere import *
from euchre_protocol.requests.base import *
from euchre_protocol.requests.lobby import *
from euchre_protocol.requests.night import *
from euchre_protocol.requests.past import *
from euchre_protocol.requests.room import *
from euchre_protocol.requests.table import *

RoomRequest = TableRequest | EventRequest
AnyRequest = Ping | QrCode | OwnerRequest | HistoryRequest | LobbyRequest | RoomRequest

TERMS: Final[dict[str, Terms]] = {
    kind.__struct_config__.tag: kind.terms for kind in get_args(AnyRequest)
}
"""By each request's `type`."""
