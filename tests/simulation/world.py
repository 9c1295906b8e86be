"""One run: a storm of faults over a table or two, then calm, in which every match must finish."""

import asyncio
import logging
import os
import tempfile
import traceback
from collections import Counter
from contextlib import closing, contextmanager
from itertools import count
from random import Random
from typing import NamedTuple

from tests.simulation.disk import Disk
from tests.simulation.hang_ups import HangUps
from tests.simulation.ledger import Ledger
from tests.simulation.loop import Calendar, VirtualLoop
from tests.simulation.node import Node
from tests.simulation.people import Device
from tests.simulation.referee import Referee
from tests.simulation.weather import Weather

_NAMES = ("Ada", "Bo", "Cy", "Di", "Eve")
_IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
_LONGEST_STORM = 15
_TIME_TO_FINISH = 900
_TIME_TO_EMPTY = 60


class Outcome(NamedTuple):
    seed: int
    failure: str | None
    events: list
    tally: Counter
    flags: str

    def transcript(self):
        return "\n".join(f"{at:9.4f} {who} {what}" for at, who, what in self.events)

    def report(self):
        replay = f"python -m tests.simulation --seed {self.seed}{self.flags}"
        return f"Seed {self.seed} failed: {self.failure}\nReplay it with: {replay}"


def simulate(seed, weather=Weather, kind=None):
    with tempfile.TemporaryDirectory(prefix="euchre-simulation-", dir=_IN_MEMORY) as folder:
        disk = Disk(folder)
        with asyncio.Runner(loop_factory=VirtualLoop) as runner:
            world = (kind or World)(runner.get_loop(), Random(seed), disk, weather)
            with closing(world.ledger), _logging_to(world.referee):
                try:
                    runner.run(world.run())
                except Exception:
                    world.fail(traceback.format_exc())
                runner.close()
    tally = world.weather.struck + world.ledger.tally
    tally["acknowledged moves"] = len(world.referee.acknowledged)
    return Outcome(seed, world.failure, world.events, tally, world.FLAGS)


@contextmanager
def _logging_to(handler):
    logger = logging.getLogger("euchre")
    before = logger.handlers, logger.propagate, logger.level
    logger.handlers, logger.propagate = [handler], False
    logger.setLevel(logging.INFO)
    try:
        yield
    finally:
        logger.handlers, logger.propagate, level = before
        logger.setLevel(level)


class World:
    FLAGS = ""
    """What the command needs in order to replay a seed of this kind."""
    DEVICE, LEDGER, REFEREE = Device, Ledger, Referee

    def __init__(self, loop, rng, disk, weather):
        self.loop, self.now, self.rng, self.disk = loop, loop.time, rng, disk
        self.failure = None
        self.events = []
        self.calendar, self.remarks = Calendar(), count()
        self.weather = weather(rng, self.note)
        self.hang_ups = HangUps(self)
        self.ledger, self.referee = self.LEDGER(self), self.REFEREE(self)
        self.restlessness = rng.choice((0.05, 0.3, 1))
        self.nodes = [None, None]
        """The usual server, and a second one on the same database."""
        self._started = []
        self._tables = {}
        self._people = []
        self._tasks = []
        self._ending = False
        loop.set_exception_handler(self._on_stray_error)

    def note(self, who, what):
        if self.failure is None:
            self.events.append((self.now(), who, what))

    def fail(self, why):
        """Noted and not raised: the code under test would catch it."""
        self.failure = self.failure or why

    def require(self, condition, otherwise):
        if not condition:
            self.fail(otherwise)

    def spawn(self, coroutine):
        self._tasks.append(self.loop.create_task(coroutine))
        self._tasks[-1].add_done_callback(self._on_task_done)
        return self._tasks[-1]

    def start_node(self, place):
        if not self._ending:
            self.nodes[place] = Node(self, f"{'AB'[place]}{len(self._started) + 1}")
            self._started.append(self.nodes[place])
        return self.nodes[place]

    def replace_node(self, node):
        """The usual server is restarted. The second waits until somebody dials it."""
        if node is self.nodes[0]:
            self.loop.call_later(self.rng.uniform(0, 1), self.start_node, 0)
        else:
            self.nodes[1] = None

    async def run(self):
        self.start_node(0)
        tables = self.rng.choice((1, 1, 1, 1, 1, 2))
        self._people += [self.spawn(self._gather_at_table(number)) for number in range(tables)]
        await self._storm(commits=self.rng.randint(12, 40))
        self.weather.stormy = False
        self.note("world", "the faults stop")
        await self._expect(
            lambda: len(self._tables) == tables and all(map(self._is_finished, self._tables)),
            _TIME_TO_FINISH,
            "a match did not finish, for all to see, after the faults stopped",
        )
        for task in self._people:
            task.cancel()
        await self._expect(
            lambda: not any(len(node.rooms) for node in self._started if node.listening),
            _TIME_TO_EMPTY,
            "a table stayed in memory after everyone had left",
        )
        await self._end()

    async def _end(self):
        await self._expect(
            lambda: not any(node.mount.in_transaction for node in self._started if node.listening),
            _TIME_TO_EMPTY,
            "a transaction was left open",
        )
        self.ledger.audit()
        self._ending = True
        for node in self._started:
            node.stop()
        async with asyncio.timeout(_TIME_TO_EMPTY):
            await asyncio.gather(*(node.ended for node in self._started))

    async def _gather_at_table(self, number):
        rng, devices = self.rng, []
        for name in _NAMES[: rng.choice((1, 1, 2, 2, 2, 3, 4, 5))]:
            key = f"key-{rng.getrandbits(128):032x}"
            names = [f"{name}{number}"] + [f"{name}{number}b"] * (rng.random() < 0.2)
            devices += [self.DEVICE(self, name, key) for name in names]
        code = await devices[0].create_table()
        self._tables[code] = devices
        self._people += [self.spawn(d.attend(code, sits=rng.random() < 0.8)) for d in devices]

    async def _storm(self, commits, seconds=_LONGEST_STORM):
        while self.ledger.tally["commits"] < commits and self.now() < seconds:
            await asyncio.sleep(self.rng.expovariate(1.5))
            if self.failure:
                return
            if self.weather.passing and self.rng.random() < 0.6:
                self._strike(self.rng.choice(self.weather.passing))

    def _strike(self, fault):
        rng = self.rng
        node = rng.choice([node for node in self.nodes if node])
        wire = rng.choice(node.wires) if node.wires else None
        if not node.listening or wire is None:
            return
        self.weather.count(fault)
        seconds = rng.choice((0.3, 1, 3, 3, 17)) * rng.uniform(0.5, 1)
        match fault:
            case "socket dropped":
                wire.drop()
            case "socket half open":
                wire.drop(client_learns_in=rng.choice((0, 0, 0, 60)), server_learns_in=seconds)
            case "socket stalled":
                wire.stall(seconds)
            case "old request resent":
                if wire.code and wire.device.repeatable:
                    wire.repeat(rng.choice(wire.device.repeatable[-5:]))
            case "database locked":
                self.spawn(self.disk.hold_lock(min(seconds, 5)))
            case "disk full":
                self.disk.full_until = self.now() + min(seconds, 5)
            case "server killed":
                node.kill()
            case "server stopped":
                node.stop()
            case "server down for an hour":
                node.kill()
                self.calendar.ahead += 3600

    def _is_finished(self, code):
        page = self.ledger.pages[code]
        return page.setup["status"] == "finished" and all(
            (line := device.connection)
            and line.connected
            and not device.busy
            and line.state.table.status == "finished"
            and (line.state.match.turn, line.state.match.score) == (page.turn, page.match.score)
            for device in self._tables[code]
        )

    async def _expect(self, condition, within, otherwise):
        deadline = self.now() + within
        while not self.failure and not condition():
            self.require(self.now() < deadline, otherwise)
            await asyncio.sleep(0.25)

    def _on_task_done(self, task):
        if not task.cancelled() and (error := task.exception()):
            self.fail("".join(traceback.format_exception(error)))

    def _on_stray_error(self, loop, context):
        error = context.get("exception")
        self.fail(context["message"] + "".join(traceback.format_exception(error) if error else ()))
