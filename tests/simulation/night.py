"""A Euchre night in the same storms. Its tables are refereed like any others."""

import asyncio
import json
from contextlib import suppress

from euchre_cli.wire.sockets import SocketClosed
from euchre_server.people.keys import hash_of
from tests.simulation.network import dial
from tests.simulation.night_organiser import Organiser
from tests.simulation.night_referee import NightLedger, NightReferee
from tests.simulation.people import some_rules, some_settings
from tests.simulation.world import World
from tests.support.night import Goer

_LONGEST_STORM = 40
_TIME_TO_FINISH = 1800
_TIME_TO_EMPTY = 90


class SimulatedGoer(Goer):
    def __init__(self, world, name):
        async def connect(code):
            return await dial(world, self, f"/ws/{code or ''}")

        super().__init__(connect, name, f"key-{world.rng.getrandbits(128):032x}")
        self._world, self.player, self.repeatable = world, hash_of(self.key), []
        world.referee.secrets += [self.key, self.player]

    def choose(self, legal):
        return self._world.rng.choice(legal)

    async def glance(self, code, **request):
        """One try at one message, on a socket of its own."""
        hello = {"type": "hello", "protocol": 1, "key": self.key, "name": self.name}
        with suppress(OSError, SocketClosed):
            wire = await self._dial(code)
            try:
                for message in filter(None, (hello, request)):
                    await wire.send(json.dumps(message))
                return json.loads(await wire.recv())
            finally:
                await wire.close()
        return {}


class Night(World):
    FLAGS = " --night"
    LEDGER, REFEREE = NightLedger, NightReferee

    def __init__(self, *args):
        super().__init__(*args)
        self.code = None

    async def run(self):
        self.start_node(0)
        people = [SimulatedGoer(self, f"P{n}") for n in range(self.rng.choice((2, 5, 6, 9)))]
        self._people.append(self.spawn(self._direct(people)))
        while self.now() < _LONGEST_STORM and not self.failure and not self.ledger.is_over():
            await asyncio.sleep(self.rng.expovariate(0.7))
            if self.weather.passing and self.rng.random() < 0.6:
                self._strike(self.rng.choice(self.weather.passing))
        self.weather.stormy = False
        self.note("world", "the faults stop")
        await self._expect(
            lambda: self.ledger.cancelled or all(map(self._has_seen_the_end, people)),
            _TIME_TO_FINISH,
            "the night did not finish, for all to see, after the faults stopped",
        )
        for person in () if self.failure or self.ledger.cancelled else people:
            self.ledger.check_standings(person.event)
        for task in self._people:
            task.cancel()
        nodes = [node for node in self._started if node.listening]
        await self._expect(
            lambda: not any(len(node.rooms) for node in nodes),
            _TIME_TO_EMPTY,
            "a table or an event stayed in memory after everyone had left",
        )
        await self._end()

    def _has_seen_the_end(self, person):
        if not (self.ledger.is_over() and person.event and person.event["status"] == "finished"):
            return False
        return len(person.event["adjustments"]) == len(self.ledger.event["adjustments"])

    async def _direct(self, people):
        rng, (director, *others) = self.rng, people
        settings = some_settings(rng) | {
            "format": rng.choice(("progressive", "pairs")),
            "duplicate": rng.random() < (0.7 if len(people) > 8 else 0.3),
            "rounds": rng.choice((2, 2, 3)),
            "hands": rng.choice((1, 1, 2)),
            "break_seconds": rng.choice((0, 0.5, 3)),
            "grace": rng.choice((0, 2, 10)),
            "rules": some_rules(rng),
        }
        while not self.code:
            answer = await director.glance(None, type="create_event", id=1, **settings)
            self.code = answer.get("event")
        self._people += [self.spawn(person.attend(self.code)) for person in people]
        latecomers = people[len(people) // 4 * 4 :]  # For whom a table has to be added.
        self._people += [self.spawn(self._fidget(who, late=who in latecomers)) for who in others]
        await director.ask("enter")
        await asyncio.sleep(rng.uniform(0, 2))
        await director.ask("start")
        self._people.append(self.spawn(Organiser(self, others[0]).meddle()))
        await Organiser(self, director).meddle()
        while True:  # A request that was held up on an old socket may yet arrive.
            await director.ask("resume")
            if director.event["status"] == "open":
                await director.ask("configure_event", locked=False)
                await director.ask("enter")
                await director.ask("start")
            await asyncio.sleep(10)

    async def _fidget(self, person, *, late):
        rng = self.rng
        while late and not self.ledger.rounds:
            await asyncio.sleep(0.2)
        if rng.random() < 0.9:
            await person.ask("enter")
        while self.weather.stormy:
            await asyncio.sleep(rng.expovariate(self.restlessness / 3))
            match rng.choice(("enter", "withdraw", "claim", "chat", "pry")):
                case "pry" if self.ledger.pages:
                    await person.glance(rng.choice(list(self.ledger.pages)))
                case "claim":
                    await person.ask("claim", player=rng.randrange(4))
                case "chat":
                    await person.ask("chat", text="Whose deal?")
                case "enter" | "withdraw" as kind:
                    await person.ask(kind)
            if self.weather.stormy and rng.random() < 0.3:
                await person.ask(rng.choice(("history", "stats", "results", "boards", "forget")))
