"""One table: a queue of commands, run one at a time, from its first guest to its last."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from time import perf_counter

from msgspec.structs import replace

from euchre_protocol import requests as r
from euchre_protocol.errors import Refused
from euchre_protocol.messages import Closed, Notice
from euchre_server.tables import answering, schedule, seating
from euchre_server.tables.guest import Guest
from euchre_server.tables.hints import Hints
from euchre_server.tables.services import Services, log, logged_code
from euchre_server.tables.stage import Lost, Stage
from euchre_server.tables.timekeeper import Command, Timekeeper


class Table:
    """Loaded by its first guest, and let go by `on_empty` once the last has left.

    The public methods only queue a command, so a socket that closes can cancel nothing.
    """

    __slots__ = (
        "_hints",
        "_on_empty",
        "_queue",
        "_services",
        "_stage",
        "_task",
        "_timekeeper",
        "code",
    )

    def __init__(self, services: Services, code: str, on_empty: Callable[["Table"], None]) -> None:
        self._services, self.code, self._on_empty = services, code, on_empty
        self._stage: Stage | None = None
        self._queue: list[Command] = []
        self._task: asyncio.Task[None] | None = None
        self._timekeeper: Timekeeper | None = None
        self._hints = Hints(services.bots)

    @property
    def epoch(self) -> int | None:
        return self._stage.epoch if self._stage else None

    def join(self, guest: Guest) -> None:
        self._enqueue(partial(self._join, guest))

    def leave(self, guest: Guest) -> None:
        self._enqueue(partial(self._leave, guest))

    def ask(self, guest: Guest, request: r.TableRequest) -> None:
        self._enqueue(partial(self._answer, guest, request, perf_counter()))

    def outdated(self, epoch: int) -> None:
        """The database no longer has this epoch."""
        self._enqueue(partial(self._check_epoch, epoch))

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        """Stand still while this process rewrites the stored table, and then read it again."""
        still, rewritten = asyncio.Event(), asyncio.Event()
        self._enqueue(partial(self._hold, still, rewritten))
        try:
            await still.wait()
            yield
        finally:
            rewritten.set()

    async def close(self) -> None:
        """Finish what has been asked, and send everyone away to come back later."""
        self._enqueue(self._shut)
        await self.settled()

    async def settled(self) -> None:
        while self._task:
            await asyncio.shield(self._task)

    def _enqueue(self, command: Command) -> None:
        self._queue.append(command)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        while self._queue:
            try:
                await self._queue.pop(0)()
                if self._timekeeper:
                    self._timekeeper.plan()
            except Lost:
                self._give_up()
            except Exception:
                # Memory is now suspect and the log is not: everyone comes back to a fresh load.
                log.exception("Table %s failed and was unloaded", logged_code(self.code))
                self._unload(Closed.TRY_LATER)
        self._task = None
        if self._stage is None or not self._stage.presence.guests:
            self._unload(Closed.TRY_LATER)
            self._on_empty(self)

    def _give_up(self) -> None:
        if self._stage and self._stage.doubted_at is not None:
            # The newer epoch may be this process's own claim, stored though reported as failed.
            self._unload(Closed.TRY_LATER)
        else:
            log.info("Table %s was taken over by another process", logged_code(self.code))
            self._unload(Closed.MOVED)

    def _unload(self, reason: Closed) -> None:
        if self._timekeeper:
            self._timekeeper.stop()
        stage, self._stage, self._timekeeper = self._stage, None, None
        for guest in stage.presence.guests if stage else ():
            guest.close(reason)

    async def _join(self, guest: Guest) -> None:
        try:
            if stage := self._stage:
                await stage.confirm()
            else:
                stage = self._stage = await Stage.load(self._services, self.code)
                self._timekeeper = Timekeeper(self._services, stage, self._enqueue)
            stage.presence.check_room(guest, stage.position.setup)
            before = stage.position, stage.presence.version
            await self._receive(stage, guest)
        except Refused as refusal:
            guest.turn_away(refusal)
            return
        except Exception:
            guest.turn_away(Refused("unavailable", "The table could not be opened. Try again."))
            raise
        stage.presence.arrive(guest)
        news = before != (stage.position, stage.presence.version)
        stage.publish(only_to=None if news else guest)
        guest.admit()

    async def _receive(self, stage: Stage, guest: Guest) -> None:
        """Store what this guest's arrival changes."""
        setup = seating.rename(stage.position.setup, guest.player, guest.name)
        if schedule.wakes_paused(setup, stage.timing, guest.player, self._services.clock.wall()):
            setup = replace(setup, status="paused")
        if setup is not stage.position.setup:
            await stage.commit(stage.position.set_up(setup))

    async def _leave(self, guest: Guest) -> None:
        if (stage := self._stage) is None or guest not in stage.presence.guests:
            return
        was_awake, version = stage.timing.awake, stage.presence.version
        stage.presence.leave(guest, stage.position.setup, self._services.clock.now())
        if stage.presence.version != version:
            stage.publish()
        if was_awake and not stage.timing.awake:
            with suppress(Refused):
                await stage.note_sleep()

    async def _shut(self) -> None:
        if (stage := self._stage) and stage.timing.awake:
            with suppress(Refused):
                await stage.note_sleep()
        if stage:
            stage.tell_all(Notice("The server is stopping. Your seat and your cards are saved."))
        self._unload(Closed.RESTARTING)

    async def _hold(self, still: asyncio.Event, rewritten: asyncio.Event) -> None:
        still.set()
        await rewritten.wait()
        if stage := self._stage:
            with suppress(Refused):
                await stage.reload(whatever_epoch=True)

    async def _check_epoch(self, epoch: int) -> None:
        if self.epoch == epoch:  # Otherwise it was this very process that raised it.
            raise Lost

    async def _answer(self, guest: Guest, request: r.TableRequest, came: float) -> None:
        stage, services = self._stage, self._services
        if stage is None or guest not in stage.presence.guests:
            return
        try:
            if stage.doubted_at is not None and not isinstance(request, r.Say):
                await stage.reload()
            match request:
                case r.Act():
                    await answering.act(services, stage, guest, request, came)
                case r.Next():
                    await answering.next_(services, stage, guest, request)
                case r.Say():
                    answering.say(stage, guest, request)
                case r.Hint():
                    self._hints.give(stage.position, guest, request.id)
                case _:
                    await answering.change(services, stage, guest, request)
        except Refused as refusal:
            guest.refuse(request.id, refusal)
