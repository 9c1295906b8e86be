"""One table: a queue of commands, run one at a time, and the one timer that feeds it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Final

from msgspec.structs import replace

from euchre_protocol import requests as r
from euchre_protocol.actions import Action
from euchre_protocol.errors import Refused
from euchre_protocol.messages import Closed, Notice, Ok
from euchre_protocol.views import Decision, Level
from euchre_server.tables import answering, play, schedule, seating
from euchre_server.tables.clock import Timer
from euchre_server.tables.guest import Guest
from euchre_server.tables.schedule import Due
from euchre_server.tables.services import Services, log, logged_code
from euchre_server.tables.stage import Lost, Stage
from euchre_server.tables.stand_in import bot_move

RETRY_AFTER: Final = 1.0


class Table:
    """Loaded by its first guest, and let go by `on_empty` once the last has left.

    The public methods only queue a command, so a socket that closes can cancel nothing.
    """

    __slots__ = (
        "_due",
        "_errands",
        "_on_empty",
        "_queue",
        "_services",
        "_stage",
        "_task",
        "_thinking",
        "_timer",
        "code",
    )

    def __init__(self, services: Services, code: str, on_empty: Callable[["Table"], None]) -> None:
        self._services, self.code, self._on_empty = services, code, on_empty
        self._stage: Stage | None = None
        self._queue: list[Callable[[], Awaitable[None]]] = []
        self._task: asyncio.Task[None] | None = None
        self._errands: set[asyncio.Task[None]] = set()
        self._thinking = False
        self._due: Due | None = None
        self._timer: Timer | None = None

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

    async def close(self) -> None:
        """Finish what has been asked, and send everyone away to come back later."""
        self._enqueue(self._shut)
        await self.settled()

    async def settled(self) -> None:
        while self._task:
            await asyncio.shield(self._task)

    def _enqueue(self, command: Callable[[], Awaitable[None]]) -> None:
        self._queue.append(command)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        while self._queue:
            try:
                await self._queue.pop(0)()
                self._plan()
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
        stage, self._stage, self._thinking = self._stage, None, False
        self._plan()
        for errand in self._errands:
            errand.cancel()
        for guest in stage.presence.guests if stage else ():
            guest.close(reason)

    def _send_on_errand(self, errand: Coroutine[None, None, None]) -> None:
        """Run something slow beside the queue."""
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _join(self, guest: Guest) -> None:
        try:
            if self._stage:
                await self._stage.confirm()
            stage = self._stage = self._stage or await Stage.load(self._services, self.code)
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
                    decision = answering.decision_for_hint(stage, guest)
                    self._send_on_errand(self._hint(guest, request.id, decision))
                case _:
                    await answering.change(services, stage, guest, request)
        except Refused as refusal:
            guest.refuse(request.id, refusal)

    async def _hint(self, guest: Guest, request_id: int, decision: Decision) -> None:
        try:
            advice = await self._services.bots.hint(decision)
        except Exception as error:
            log.warning("A hint failed (%s)", type(error).__name__)
            guest.refuse(request_id, Refused("unavailable", "No hint can be had just now."))
        else:
            guest.tell(Ok(request_id, action=advice.action, reason=advice.reason))

    def _next_due(self) -> Due | None:
        if (stage := self._stage) is None or not stage.presence.guests:
            return None
        if stage.doubted_at is not None:
            return Due(stage.doubted_at + RETRY_AFTER, "reload")
        return schedule.next_due(stage.position, stage.presence, stage.timing, self._thinking)

    def _plan(self) -> None:
        due = self._next_due()
        if due == self._due:
            return
        if self._timer:
            self._timer.cancel()
        self._due, self._timer = due, None
        if due:
            ring = partial(self._enqueue, partial(self._ring, due))
            self._timer = self._services.clock.call_at(due.at, ring)

    async def _ring(self, due: Due) -> None:
        # The timer may have fired behind a command that has since made it pointless.
        if due != self._due or (stage := self._stage) is None:
            return
        self._due = self._timer = None
        with suppress(Refused):  # The store is down, and a reload is now due.
            await self._carry_out(stage, due)

    async def _carry_out(self, stage: Stage, due: Due) -> None:
        position, setup = stage.position, stage.position.setup
        match due.event:
            case "reload":
                await stage.reload()
                return
            case "bot_move" | "time_out":
                decision, self._thinking = position.decision(), True
                level = seating.level_at(setup, decision.seat)
                self._send_on_errand(self._think(stage, due, level, decision))
                return
            case "move_on":
                await stage.commit(play.move_on(position, self._services.rng))
            case "cover":
                stage.presence.cover(setup.people[position.decision().seat].player)
            case "pass_hosting":
                heir = next(iter(stage.presence.seated_here(setup).values()))
                await stage.commit(position.set_up(seating.pass_hosting(setup, heir)))
        stage.publish()

    async def _think(self, stage: Stage, due: Due, level: Level, decision: Decision) -> None:
        action = await bot_move(self._services, level, decision)
        self._enqueue(partial(self._move_for_bot, stage, due, decision, action))

    async def _move_for_bot(
        self, stage: Stage, due: Due, decision: Decision, action: Action
    ) -> None:
        if stage is not self._stage:
            return
        self._thinking = False
        # Meanwhile the table may have paused or moved on, or the seat's owner may be back.
        position = stage.position
        still_due = schedule.due_in_play(position, stage.presence, stage.timing) == due
        if not still_due or position.turn != decision.match.turn or stage.doubted_at is not None:
            return
        with suppress(Refused):
            await stage.move(decision.seat, action, None)
            stage.publish()
            if due.event == "time_out":
                name = position.setup.people[decision.seat].name
                stage.tell_all(Notice(f"Time ran out, so a bot played for {name}."))
