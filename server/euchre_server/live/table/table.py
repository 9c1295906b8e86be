"""A table as a kind of room: what its guests' coming, asking and going set in motion."""

from euchre_protocol import requests as r
from euchre_protocol.news import Who
from euchre_server.live.room.guest import Guest
from euchre_server.live.table import answering, play_now, schedule, tallying
from euchre_server.live.table.hints import Hints
from euchre_server.live.table.loaded_table import LoadedTable
from euchre_server.live.table.timekeeper import Timekeeper
from euchre_server.tables import daily, event_table, permissions, upkeep
from euchre_server.tables.club import rated
from euchre_server.tables.match import sealing
from euchre_server.tables.seating import handover, naming
from euchre_server.tables.seating.tally import BETWEEN_EVENINGS


class TableRoom(LoadedTable):
    __slots__ = ("_hints", "_timekeeper")

    async def start(self) -> None:
        self._hints, self._timekeeper = Hints(self.services.bots), Timekeeper(self)
        if self.takes_orders and (
            orders := await self.services.store.event_tables.orders(self.code)
        ):
            await self.follow(orders)  # Its night may have woken, or stopped it, meanwhile.
        if self.runs_by_itself:
            self.show()  # Which starts its clocks.

    async def stop(self) -> None:
        if self.stopwatch.awake:
            await self.note_sleep()

    def unload(self) -> None:
        self._timekeeper.stop()

    async def before_arrival(self, player: str) -> None:
        setup, presence = self.position.setup, self.presence
        daily.check_may_enter(setup, player)
        stranger = setup.event and setup.seat_of(player) is None
        asks = stranger or self.awaits_other_tables
        if asks and (orders := await self.services.store.event_tables.orders(self.code)):
            await self.follow(orders)  # They may give this very guest a seat.
            event_table.check_may_watch(self.position.setup, orders, player)
        slept = self.services.clock.wall() - self.stopwatch.awake_at
        if setup.in_rated_match and slept >= schedule.WAKES_PAUSED_AFTER:
            await self.commit(rated.called_off(self.position))
            setup = self.position.setup
        if setup.title and slept >= BETWEEN_EVENINGS and not self.access.bans(player):
            # Anyone who is here already is waiting for tonight's match, and keeps their place.
            if not presence.guests:
                fresh = self.position.set_up(upkeep.new_evening(setup))
                await self.commit(fresh, afresh=setup.match > 0)
            presence.stop_expecting(p for p in setup.members if not presence.is_here(p))

    async def store_arrival(self, asked: Who) -> str:
        if self.services.seals and sealing.lacks_seal(setup := self.position.setup):
            await self.commit(self.position.set_up(sealing.sealed(setup, self.services.rng)))
        if step := handover.owner_returns(self.position, asked):
            await self.commit(step)
        person = Who(asked.player, naming.name_for(self.position, asked, self.presence.names))
        wall = self.services.clock.wall()
        pause = schedule.wakes_paused(self.position.setup, self.stopwatch, asked.player, wall)
        if step := upkeep.arrival(self.position, person, pause=pause):
            await self.commit(step)
        return person.name

    async def part(self, guest: Guest) -> None:
        was_awake, version = self.stopwatch.awake, self.presence.version
        self.presence.part(guest, self.members, self.services.clock.now())
        if self.presence.version != version:
            self.publish()
        if was_awake and not self.stopwatch.awake:
            await self.note_sleep()
        await play_now.note_desertion(self)

    def check_may(self, player: str, request: r.RoomRequest) -> None:
        if type(request) not in (r.Next, r.Cut):  # A client may send these by itself.
            self.presence.stir(player)
        if type(request) is r.Act:  # It is checked once it is known not to be a resend.
            return
        if not request.terms.move or self.position.setup.seat_of(player) is None:
            permissions.rights(self.position, player, self.presence.attendance()).check(request)
            permissions.check_seats(self.position.setup, request)

    async def carry_out(self, guest: Guest, request: r.RoomRequest, came: float) -> None:
        match request:
            case r.Act():
                await answering.act(self, guest, request, came)
            case r.Next():
                await answering.next_(self, guest, request)
            case r.Hint():
                self._hints.give(self.position, guest, request.id)
            case r.Leave():
                await answering.leave(self, guest, request)
            case r.Cover():
                await answering.cover(self, guest, request)
            case r.Cut():
                await answering.cut(self, guest, request)
            case r.GetTally():
                await tallying.give(self, guest, request)
            case r.Void():
                await tallying.void(self, guest, request)
            case _:
                assert isinstance(request, r.TableChange)
                if self.position.setup.play_now and isinstance(request, r.Sit | r.LineUp):
                    await play_now.hold_seat(self, guest.player)
                await answering.change(self, guest, request)

    def next_due(self) -> float | None:
        return due.at if (due := self._timekeeper.next_due()) else None

    async def do_due(self, at: float) -> None:
        if (due := self._timekeeper.next_due()) and due.at <= at:
            await self._timekeeper.carry_out(due)
