"""Makes happen what the schedule says is due, with one timer and through the table's queue."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Final

from euchre_protocol.actions import Action
from euchre_protocol.errors import Refused
from euchre_protocol.messages import Notice
from euchre_protocol.views import Decision
from euchre_server.tables import play, schedule, seating
from euchre_server.tables.clock import Timer
from euchre_server.tables.schedule import Due
from euchre_server.tables.services import Services
from euchre_server.tables.stage import Stage
from euchre_server.tables.stand_in import bot_move

RETRY_AFTER: Final = 1.0

Command = Callable[[], Awaitable[None]]


class Timekeeper:
    __slots__ = ("_due", "_enqueue", "_services", "_stage", "_thought", "_timer")

    def __init__(
        self, services: Services, stage: Stage, enqueue: Callable[[Command], None]
    ) -> None:
        self._services, self._stage, self._enqueue = services, stage, enqueue
        self._due: Due | None = None
        self._timer: Timer | None = None
        self._thought: asyncio.Task[None] | None = None

    def plan(self) -> None:
        """Call after every command."""
        if (due := self._next_due()) != self._due:
            self._set_timer(due)

    def stop(self) -> None:
        self._set_timer(None)
        if self._thought:
            self._thought.cancel()
            self._thought = None

    def _next_due(self) -> Due | None:
        stage = self._stage
        if stage.doubted_at is not None:
            return Due(stage.doubted_at + RETRY_AFTER, "reload")
        thinking = self._thought is not None
        return schedule.next_due(stage.position, stage.presence, stage.timing, thinking)

    def _set_timer(self, due: Due | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._due, self._timer = due, None
        if due:
            ring = partial(self._enqueue, partial(self._ring, due))
            self._timer = self._services.clock.call_at(due.at, ring)

    async def _ring(self, due: Due) -> None:
        # The timer may have fired behind a command that has since made it pointless.
        if due != self._due:
            return
        self._set_timer(None)
        with suppress(Refused):  # The store is down, and a reload is now due.
            await self._carry_out(due)

    async def _carry_out(self, due: Due) -> None:
        stage = self._stage
        position, setup = stage.position, stage.position.setup
        match due.event:
            case "reload":
                await stage.reload()
                return
            case "bot_move" | "time_out":
                self._thought = asyncio.create_task(self._think(due, position.decision()))
                return
            case "move_on":
                await stage.commit(play.move_on(position, self._services.rng))
            case "cover":
                stage.presence.cover(setup.people[position.decision().seat].player)
            case "pass_hosting":
                heir = next(iter(stage.presence.seated_here(setup).values()))
                await stage.commit(position.set_up(seating.pass_hosting(setup, heir)))
        stage.publish()

    async def _think(self, due: Due, decision: Decision) -> None:
        """Beside the queue, so that a slow bot holds nobody else up."""
        level = seating.level_at(self._stage.position.setup, decision.seat)
        action = await bot_move(self._services, level, decision)
        self._enqueue(partial(self._move_for_bot, due, decision, action))

    async def _move_for_bot(self, due: Due, decision: Decision, action: Action) -> None:
        if self._thought is None:  # Stopped.
            return
        self._thought, stage = None, self._stage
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
