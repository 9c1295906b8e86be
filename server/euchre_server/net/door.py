"""The way in: decides what each new connection is for, and watches over the open ones."""

import asyncio
from collections.abc import Iterable
from http import HTTPStatus
from typing import TYPE_CHECKING, Final
from urllib.parse import unquote

from websockets.http11 import Request, Response

from euchre_protocol.errors import Refused
from euchre_server.net import pages
from euchre_server.net.addresses import Proxies, household, is_welcome, origin_of
from euchre_server.net.limits import Visitor, Visitors
from euchre_server.net.session import History, Link, Session
from euchre_server.tables.clock import Timer
from euchre_server.tables.hall import Hall

if TYPE_CHECKING:
    from euchre_server.net.socket import Socket

_ROUND_SECONDS: Final = 0.25
_GROUPS: Final = 8
"""Each round looks over one group of sockets, so that no round holds up play for long."""


class Door:
    def __init__(
        self,
        hall: Hall,
        history: History,
        *,
        limits: bool,
        proxies: Proxies,
        origins: Iterable[str] = (),
    ) -> None:
        self.clock = hall.services.clock
        self.proxies = proxies
        self._hall, self._history = hall, history
        self._origins = [origin if origin == "*" else origin_of(origin) for origin in origins]
        self._visitors = Visitors(self.clock) if limits else None
        self._groups: list[set[Socket]] = [set() for _ in range(_GROUPS)]
        self._unflushed: list[Socket] = []
        self._entered = self._rounds = 0
        self._timer: Timer | None = None

    def __len__(self) -> int:
        return sum(map(len, self._groups))

    def sockets(self) -> list["Socket"]:
        return [socket for group in self._groups for socket in group]

    def enter(self, socket: "Socket") -> set["Socket"]:
        """Watch over a socket until it takes itself out of the returned set."""
        self._entered += 1
        group = self._groups[self._entered % _GROUPS]
        group.add(socket)
        return group

    def flush_soon(self, socket: "Socket") -> None:
        """Write once the work at hand is done, so that an `ok` and its state share a packet."""
        if not self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unflushed.append(socket)

    def count(self, address: str) -> Visitor | None:
        """Count a connection against its address. Raises `Refused`."""
        return self._visitors.arrive(household(address)) if self._visitors else None

    def route(self, request: Request, link: Link, visitor: Visitor | None) -> Response | Session:
        path = request.path.partition("?")[0]
        if path != "/ws" and not path.startswith("/ws/"):
            return pages.answer(request, path, lambda: self._hall.healthy)
        public = self._hall.services.public_url
        if not is_welcome(
            request.headers, [*self._origins, *([origin_of(public)] if public else [])]
        ):
            return pages.plain(HTTPStatus.FORBIDDEN, "Pages from other sites may not connect.")
        typed_code = unquote(path.removeprefix("/ws").strip("/")) or None
        return Session(link, self._hall, self._history, typed_code, visitor)

    def start(self) -> None:
        self._timer = self.clock.call_at(self.clock.now() + _ROUND_SECONDS, self._do_round)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _flush(self) -> None:
        sockets, self._unflushed = self._unflushed, []
        for socket in sockets:
            socket.flush()

    def _do_round(self) -> None:
        self.start()
        self._rounds += 1
        now = self.clock.now()
        for socket in list(self._groups[self._rounds % _GROUPS]):
            socket.look_over(now)
        if self._visitors and self._rounds % 256 == 0:
            self._visitors.forget_idle()


def too_many(refusal: Refused) -> Response:
    return pages.plain(HTTPStatus.TOO_MANY_REQUESTS, refusal.message)
