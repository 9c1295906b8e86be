"""A Euchre night as a kind of room."""

import asyncio
from time import perf_counter
from typing import Final

from msgspec.structs import replace

from euchre_protocol import requests as r
from euchre_protocol.club import OpenTable
from euchre_protocol.errors import Refused
from euchre_protocol.messages import Ok
from euchre_protocol.news import Who
from euchre_protocol.words.sentences.events import columns_of, event_words
from euchre_server.events import claims, club, entrants, lineup, permissions, rounds, steps, view
from euchre_server.events.change import EventStep
from euchre_server.events.event import Event
from euchre_server.events.slow import Result, Slow
from euchre_server.live.event.countdown import Countdown
from euchre_server.live.event.roll_call import NEVER_LOADED, RollCall
from euchre_server.live.room.guest import Guest
from euchre_server.live.room.room import Lost, Neighbours, Room
from euchre_server.live.services import Services, log, logged_code
from euchre_server.people.access import Access
from euchre_server.people.attendance import Attendance
from euchre_server.store.store import StoredRoom
from euchre_server.tables.event_table import TIME_TO_ARRIVE

EMPTY_ROOM_AFTER: Final = 60.0
"""With nobody connected for this long, the night and its tables sleep until someone returns."""
_SMALL_CROWD: Final = 32
_SECONDS_A_GUEST: Final = 0.004
"""For which a crowd's small changes are gathered: telling n people of n arrivals is n squared."""


class EventRoom(Room):
    KIND, MOST_WATCHERS, MOST_SOCKETS_A_PLAYER = "event", 150, 8

    def __init__(
        self,
        services: Services,
        neighbours: Neighbours,
        code: str,
        epoch: int,
        last_news: int,
        event: Event,
    ) -> None:
        super().__init__(services, neighbours, code, epoch, last_news)
        now = services.clock.now()
        self.event = event
        self.roll_call = RollCall(services, neighbours)
        self._countdown = Countdown(event, now)
        self._show_at: float | None = None
        """When a change that not everyone has been shown will be."""
        self._rested_at = self._emptied_at = now
        self._drawing_until = 0.0
        self._draw_at: float | None = None
        """Requests that had to wait for one draw share the next, which is then due. Until it is
        made, the seats don't fit the people, and nothing is shown."""

    @property
    def access(self) -> Access:
        return self.event.access

    @property
    def members(self) -> set[str]:
        return self.event.members

    @property
    def runs_by_itself(self) -> bool:
        return self.event.status == "playing" and not self.event.asleep

    @property
    def listing(self) -> OpenTable | None:
        return club.open_night(self.code, self.event)

    async def take(self, stored: StoredRoom) -> bool:
        assert isinstance(stored.state, Event)
        self._take(await self._in_turns(lineup.settled(stored.state)))
        return True

    async def start(self) -> None:
        self._take(await self._in_turns(lineup.settled(self.event)))
        if self.event.in_round:
            await self.roll_call.call(self.event)

    async def before_arrival(self, player: str) -> None:
        if self._draw_at is not None:
            await self._draw()

    async def store_arrival(self, asked: Who) -> str:
        name = entrants.name_for(self.event, asked, self.presence.names)
        waking = self.event.asleep and self.event.in_round
        renamed = entrants.rename(replace(self.event, asleep=False), Who(asked.player, name))
        await self._commit(claims.owner_returns(renamed, asked.player))
        if waking:
            await self.roll_call.call(self.event, waking=True)
        return name

    async def part(self, guest: Guest) -> None:
        self._emptied_at = self.services.clock.now()
        self.presence.part(guest, self.members, self._emptied_at)
        if not self.presence.is_here(guest.player):
            self._show_soon()

    def check_may(self, player: str, request: r.RoomRequest) -> None:
        permissions.rights(self.event, player, self._here()).check(request)

    async def carry_out(self, guest: Guest, request: r.RoomRequest, came: float) -> None:
        assert isinstance(request, r.EventChange)
        asker, rng = self.presence.who(guest), self.services.rng
        here, hurried = self._attendance(), came < self._drawing_until
        deciding = steps.decide(self.event, self.code, asker, request, here, rng, hurried=hurried)
        step = await self._in_turns(deciding)
        if hurried and step.event.in_break and self._draw_at is None:
            self._draw_at = self.services.clock.now()
        changed = await self._commit(step)
        guest.tell(Ok(request.id))
        if step.cancels:
            for each in self.presence.guests:
                each.turn_away(Refused("no_such_table", f"{asker.name} cancelled this night."))
            raise Lost
        if not changed:  # A client may well be waiting, though it asked for what was already so.
            self.show(guest)
        elif request.terms.sender == "host":
            self.publish()
        else:
            self._show_soon(guest)

    def next_due(self) -> float | None:
        if self.event.asleep:
            return None
        if self._draw_at is not None:
            return self._draw_at
        dues = [self._show_at, self._countdown.ends_at, self._sleeps_at()]
        if self.event.in_round:
            dues.append(self.roll_call.due_at)
        return min((due for due in dues if due is not None), default=None)

    async def do_due(self, at: float) -> None:
        event, ends_at = self.event, self._countdown.ends_at
        if event.asleep:
            return
        if self._draw_at is not None:
            if self._draw_at <= at:
                await self._draw()
        elif self._show_at is not None and self._show_at <= at:
            self.publish()
        elif (sleeps_at := self._sleeps_at()) is not None and sleeps_at <= at:
            await self._commit(EventStep(replace(event, asleep=True)))
        elif event.in_round and self.roll_call.due_at <= at:
            anything_new = await self.roll_call.call(event)
            if step := await self._in_turns(rounds.count_round(event, self.roll_call.reports)):
                await self._commit(step)
                self.publish()
            elif anything_new:
                self._show_soon()
        elif ends_at is not None and ends_at <= at:
            here = self._attendance()
            await self._commit(rounds.open_round(event, self.code, self.services.rng, here))
            self.publish()

    def show(self, only_to: Guest | None = None) -> None:
        if self._draw_at is not None:
            return
        event, services, presence = self.event, self.services, self.presence
        if only_to is None:
            crowd = len(presence.guests) if len(presence.guests) > _SMALL_CROWD else 0
            self._show_at, self._rested_at = None, services.clock.now() + crowd * _SECONDS_A_GUEST
        if not presence.guests:
            return
        public = view.public_view(
            self.code,
            event,
            presence.names,
            view.table_views(event, self.roll_call.reports),
            self._countdown.left(services.clock.now()),
            services.invite(self.code),
            invite_lasts=services.invite_lasts,
        )
        here, columns = self._here(), columns_of(public)
        for guest in [only_to] if only_to else presence.guests:
            own = view.own_view(public, event, Who(guest.player, guest.name), here)
            guest.tell(replace(own, words=event_words(own, columns)) if guest.words else own)

    def show_arrival(self, guest: Guest, *, changed: bool) -> None:
        if changed and self.services.clock.now() < self._rested_at:
            self._show_at, changed = self._rested_at, False
        super().show_arrival(guest, changed=changed)

    def _show_soon(self, at_once: Guest | None = None) -> None:
        """Tell everyone, though in a crowd perhaps only along with the next few changes."""
        if self.services.clock.now() >= self._rested_at:
            self.publish()
            return
        self._show_at = self._rested_at
        if at_once:
            self.show(at_once)

    async def _draw(self) -> None:
        await self._commit(EventStep(await self._in_turns(lineup.settled(self.event))))
        self._draw_at = None
        self._show_soon()

    async def _in_turns(self, work: Slow[Result]) -> Result:
        """The night can't change meanwhile, as its queue runs one command at a time."""
        while True:
            try:
                next(work)
            except StopIteration as done:
                result: Result = done.value
                return result
            await asyncio.sleep(0)
            self._drawing_until = perf_counter()

    async def _commit(self, step: EventStep) -> bool:
        """False if there is nothing to it."""
        before = self.event
        if step.event == before and not (step.news or step.cancels):
            return False
        event = replace(step.event, version=before.version + 1)
        step = replace(step, event=event, orders=rounds.changed_orders(before, event))
        await self.store(step, step.news, tuple(sorted(event.members - before.members)))
        self._take(event)
        for code, orders in step.orders.items():
            if code in step.openings:
                self.neighbours.run(code, NEVER_LOADED)
            self.neighbours.order(code, orders)
        return True

    def _take(self, event: Event) -> None:
        if event.round < self.event.round:
            log.info("Event %s: round %d was stopped", logged_code(self.code), self.event.round)
        elif (event.round, event.in_round) != (self.event.round, self.event.in_round):
            done = "began" if event.in_round else "was counted"
            log.info("Event %s: round %d %s", logged_code(self.code), event.round, done)
        self.event = event
        self._countdown.follow(event, self.services.clock.now())
        for number, who in enumerate(event.entrants):  # A host or a claim may have given a name.
            if (
                who.player
                and self.presence.is_here(who.player)
                and event.number_of(who.player) == number
            ):
                self.presence.rename(who.player, who.name)

    def _attendance(self) -> Attendance:
        presence, patience = self.presence, max(self.event.programme.grace, TIME_TO_ARRIVE)
        long_ago = self.services.clock.now() - patience
        absent = self.members - presence.names.keys()
        gone = {player for player in absent if presence.away_since(player) <= long_ago}
        return Attendance(presence.names, gone=gone, admins=presence.admins)

    def _here(self) -> Attendance:
        return Attendance(self.presence.names, admins=self.presence.admins)

    def _sleeps_at(self) -> float | None:
        deserted = self.runs_by_itself and not self.presence.guests
        return self._emptied_at + EMPTY_ROOM_AFTER if deserted else None
