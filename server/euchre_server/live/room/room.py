"""A room in memory: its epoch, its guests, its news, and the one way in which it changes."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import ClassVar, Final, Protocol

from msgspec.structs import replace

from euchre_protocol import requests as r
from euchre_protocol.club import OpenTable
from euchre_protocol.errors import Refused
from euchre_protocol.messages import News, NewsItem, Ok, ServerMessage
from euchre_protocol.news import Happening, Who
from euchre_protocol.text import MAX_CHAT, clean_text
from euchre_protocol.words.news import tell
from euchre_server.events.change import EventStep
from euchre_server.live.room.guest import Guest
from euchre_server.live.room.presence import Presence
from euchre_server.live.services import Services
from euchre_server.people.access import Access
from euchre_server.people.steps import turned_away
from euchre_server.store.queries.writing import Write
from euchre_server.store.store import StoredRoom
from euchre_server.tables.event_table import Orders
from euchre_server.tables.match.change import Change

RETRY_AFTER: Final = 1.0


class Lost(Exception):
    """The stored room has another epoch: it has been rewritten, taken over or deleted."""


class Neighbours(Protocol):
    """The rooms of this process. No method waits, or minds if the room isn't here."""

    def wake(self, code: str) -> None:
        """Something has come due there."""

    def run(self, code: str, epoch: int) -> None:
        """Load it with nobody there, unless another node has taken it since this epoch."""

    def order(self, code: str, orders: Orders) -> None: ...

    def table_ended(self, event: str) -> None: ...

    def rewritten(self, code: str) -> None: ...


class Room(ABC):
    """Good from when it is loaded until it raises `Lost`. Only its `RoomQueue` may use it.

    A kind of room supplies the abstract part: its state, its steps and its view.
    """

    __slots__ = (
        "_untold",
        "code",
        "doubted_at",
        "epoch",
        "last_news",
        "neighbours",
        "presence",
        "services",
    )

    KIND: ClassVar[str]
    MOST_WATCHERS: ClassVar[int]
    MOST_SOCKETS_A_PLAYER: ClassVar[int]

    def __init__(
        self, services: Services, neighbours: Neighbours, code: str, epoch: int, last_news: int
    ) -> None:
        self.services, self.neighbours = services, neighbours
        self.code, self.epoch, self.last_news = code, epoch, last_news
        self.presence = Presence(services.clock.now())
        self.doubted_at: float | None = None
        """When a write last failed. It may have been stored all the same, so `reload` first."""
        self._untold: tuple[Happening, ...] = ()
        """News that is stored, and waits for the state that it goes with."""

    async def welcome(self, guest: Guest) -> None:
        """Store what their coming changes, and only then show the room. Raises `Refused`."""
        store, player = self.services.store, guest.player
        if self.doubted_at is not None:
            await self.reload()
        # This also proves the epoch: a newcomer may have seen the room move on elsewhere.
        now = self.services.clock.wall()
        visit = Write(self.code, self.epoch, now, last_news=self.last_news, visitor=player)
        if not await store.write(visit):
            raise Lost
        await self.before_arrival(player)
        self._check_door(guest)
        self.spread_news()  # Or the newcomer would hear it twice.
        past = await store.news_for(self.code, self.access.was(player)) if self.last_news else []
        # What a rewrite has added meanwhile is told when the room reloads.
        past = [item for item in past if item.seq <= self.last_news]
        before = self.last_news, self.presence.version
        try:
            name = await self.store_arrival(Who(player, guest.name))
        except Refused:
            self.publish()
            raise
        self.presence.arrive(guest, name)
        self.show_arrival(guest, changed=before != (self.last_news, self.presence.version))
        outside = self.keeps_outside(player)
        theirs = (item for item in past if not outside or item.is_about(player))
        guest.tell(News(tuple(self.retold(item, player) for item in theirs)))
        self.spread_news()
        guest.admit()

    async def answer(self, guest: Guest, request: r.RoomRequest, came: float) -> None:
        """Raises `Refused`."""
        if self.doubted_at is not None:
            await self.reload()
        if self.access.banned and self.shuts_out(guest):
            raise turned_away()
        self.check_may(guest.player, request)
        if isinstance(request, r.Say):
            await self._say(guest, request)
        else:
            await self.carry_out(guest, request, came)

    def next_ring(self) -> float | None:
        """When the room's one timer is to ring. It follows from the state alone."""
        return self.next_due() if self.doubted_at is None else self.doubted_at + RETRY_AFTER

    async def ring(self, at: float) -> None:
        """Do what is due by then: nothing, if a command got in first. Raises `Refused`."""
        if self.doubted_at is None:
            await self.do_due(at)
        elif self.doubted_at + RETRY_AFTER <= at:
            await self.reload()

    async def store(
        self,
        change: Change | EventStep | None,
        news: Sequence[Happening] = (),
        joined: tuple[str, ...] = (),
        *,
        visitors_afresh: bool = False,
    ) -> None:
        """Only once this returns may the change be taken. Raises `Refused` or `Lost`."""
        clock, last = self.services.clock, self.last_news
        now = clock.wall()
        told: tuple[Happening, ...] = ()
        if news:
            told = tuple(replace(item, seq=n, at=now) for n, item in enumerate(news, last + 1))
        write = Write(self.code, self.epoch, now, change, last, told, joined, None, visitors_afresh)
        try:
            stored = await self.services.store.write(write)
        except Refused:
            self.doubted_at = clock.now()
            raise
        if not stored:
            raise Lost
        self.last_news += len(told)
        self._untold += told

    async def reload(self) -> None:
        """Be as stored, after a failed write or another's rewrite. A new epoch stops a write that
        was reported as failed from landing later."""
        store, self.doubted_at = self.services.store, self.services.clock.now()
        try:
            epoch = await store.take_over(self.code, self.epoch)
            if epoch is None:
                raise Lost
            self.epoch = epoch
            if (stored := await store.read(self.code)) is None:
                raise Lost
            unsaid = await store.unsaid(self.code, stored.last_news) if stored.last_news else ()
            if stored.last_news > self.last_news:
                self._untold += tuple(await store.news_after(self.code, self.last_news))
        except Refused:
            self.doubted_at = self.services.clock.now()
            raise
        changed = await self.take(stored)
        self.last_news, self.doubted_at = stored.last_news, None
        if changed:
            self.show()
        if unsaid:
            self.tell_all(News((), unsaid=unsaid))
        self.spread_news()

    def publish(self, only_to: Guest | None = None) -> None:
        self.show(only_to)
        if self._untold:
            self.spread_news()

    def spread_news(self) -> None:
        """Someone who has just been banned hears so, and is then turned away."""
        untold, self._untold = self._untold, ()
        for guest in self.presence.guests if untold or self.access.banned else ():
            player = guest.player
            outside = self.keeps_outside(player)
            if heard := [n for n in untold if not (n.private or outside) or n.is_about(player)]:
                guest.tell(News(tuple(tell(happening, player) for happening in heard)))
            if self.shuts_out(guest):
                guest.turn_away(turned_away())

    def tell_all(self, message: ServerMessage) -> None:
        for guest in self.presence.guests:
            if not self.keeps_outside(guest.player):
                guest.tell(message)

    def shuts_out(self, guest: Guest) -> bool:
        return self.access.bans(guest.player) and not guest.admin

    def _check_door(self, guest: Guest) -> None:
        player, presence, members = guest.player, self.presence, self.members
        if self.shuts_out(guest):
            raise turned_away()
        if presence.sockets_of(player) >= self.MOST_SOCKETS_A_PLAYER:
            raise Refused("rate_limited", f"You have too many connections to this {self.KIND}.")
        # A crowd of strangers can't keep a regular out.
        known = guest.admin or self.is_regular(player)
        if player in members or (known and not presence.is_here(player)):
            return
        if presence.sockets_besides(members) >= (most := self.MOST_WATCHERS):
            raise Refused("rate_limited", f"This {self.KIND} already has {most} watchers.")

    async def _say(self, guest: Guest, request: r.Say) -> None:
        text = clean_text(request.text)
        if not text or len(text) > MAX_CHAT:
            raise Refused("bad_message", f"A chat message has 1 to {MAX_CHAT} characters.")
        await self.store(None, [Happening("chat", self.presence.who(guest), detail=text)])
        guest.tell(Ok(request.id))
        self.spread_news()

    # The state of each kind.

    @property
    @abstractmethod
    def access(self) -> Access: ...

    @property
    @abstractmethod
    def members(self) -> Collection[str]:
        """Those who have a place here, and don't only watch."""

    @property
    @abstractmethod
    def runs_by_itself(self) -> bool:
        """It stays loaded with nobody there."""

    @abstractmethod
    async def take(self, stored: StoredRoom) -> bool:
        """Be as stored. True if that is a change."""

    @property
    def listing(self) -> OpenTable | None:
        """Its line on the club's front page, if its host has asked for one."""
        return None

    def is_regular(self, player: str) -> bool:
        return False

    def keeps_outside(self, player: str) -> bool:
        return False

    # Its steps. Each may raise `Refused`.

    @abstractmethod
    async def start(self) -> None:
        """It has just been loaded."""

    async def stop(self) -> None:  # noqa: B027
        """The server is stopping."""

    async def before_arrival(self, player: str) -> None:  # noqa: B027
        """Bring the room up to date, before it is asked whether this player may come in."""

    @abstractmethod
    async def store_arrival(self, asked: Who) -> str:
        """Returns their name here."""

    @abstractmethod
    async def part(self, guest: Guest) -> None: ...

    @abstractmethod
    def check_may(self, player: str, request: r.RoomRequest) -> None: ...

    @abstractmethod
    async def carry_out(self, guest: Guest, request: r.RoomRequest, came: float) -> None:
        """Commit, say `ok`, and only then tell everyone."""

    @abstractmethod
    def next_due(self) -> float | None: ...

    @abstractmethod
    async def do_due(self, at: float) -> None: ...

    def unload(self) -> None:  # noqa: B027
        """Stop whatever works beside the queue."""

    # Its view.

    @abstractmethod
    def show(self, only_to: Guest | None = None) -> None: ...

    def show_arrival(self, guest: Guest, *, changed: bool) -> None:
        self.show(None if changed else guest)

    def retold(self, happening: Happening, reader: str) -> NewsItem:
        return tell(happening, reader)
