"""Strangers who press Play now, in the same storms: seats, the front page and ratings."""

import asyncio
from contextlib import suppress
from unittest.mock import patch

from msgspec.structs import replace

from euchre_cli.connection import Unconfirmed
from euchre_protocol import requests as r
from euchre_protocol.errors import Refused
from euchre_protocol.rules import Rules
from euchre_server.tables.club import holds
from tests.simulation.club_referee import ClubLedger, ClubReferee
from tests.simulation.people import Device
from tests.simulation.world import World

_NAMES = ("Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus")
_STORM_SECONDS = 40
_TIME_TO_FINISH = 900
_TIME_TO_EMPTY = 60


class Member(Device):
    async def drop_in(self, *, rated):
        """Again and again while the weather is bad, and then for one last match."""
        rng, weather = self._rng, self._world.weather
        while True:
            await asyncio.sleep(rng.uniform(0, 2))
            last = not weather.stormy
            with suppress(Refused, Unconfirmed):
                async with self._connect(None) as lobby:
                    await lobby.request(rng.choice((r.OpenTables, r.GetRatings)))
                    code = (await lobby.request(r.Seek, rated=rated ^ (rng.random() < 0.05))).table
                await self._stay_at(code)
            if last:
                return

    async def list_a_table(self):
        async with self._connect(None) as lobby:
            code = (await lobby.request(r.Create, listed=True)).table
        async with self._connect(code):
            await asyncio.sleep(self._rng.uniform(0, _STORM_SECONDS))

    async def _stay_at(self, code):
        async with self._connect(code) as self.connection, asyncio.TaskGroup() as tasks:
            await self._ask(r.Sit)
            playing = tasks.create_task(self._play())
            while await self._stays():
                await asyncio.sleep(self._rng.uniform(0, 3))
            playing.cancel()
            if self._rng.random() < 0.5:
                await self._ask(r.Leave)

    async def _stays(self):
        await self._ask(r.Ping)
        rng, state, stormy = self._rng, self.connection.state, self._world.weather.stormy
        table = state.table
        if table.you is None and table.joining is None:
            return False
        if table.status == "finished" and table.you not in table.play_now.playing:
            if again := stormy and rng.random() < 0.7:
                await self._ask(r.Rematch, turn=state.match.turn)
            return again
        if stormy and rng.random() < 0.3:
            kind, fields = rng.choice([(r.Ready, {"on": rng.random() < 0.8}), self._whim()])
            await self._ask(kind, **fields)
        return not stormy or rng.random() < 0.97


class Club(World):
    FLAGS = " --club"
    LEDGER, REFEREE = ClubLedger, ClubReferee

    async def run(self):
        rules, usual = Rules(hands=self.rng.choice((1, 1, 2))), holds.new_table

        def short(**how):
            return replace(usual(**how), rules=rules, pace="instant")

        with patch.object(holds, "new_table", short):
            await self._run()

    async def _run(self):
        rng = self.rng
        self.start_node(0)
        keen_on_ratings = rng.choice((0, 1, 1, 1, 0.7))
        for name in _NAMES[: rng.choice((4, 4, 5, 7))]:
            key, rated = f"key-{rng.getrandbits(128):032x}", rng.random() < keen_on_ratings
            for device in [name] + [f"{name}b"] * (rng.random() < 0.15):
                self._people.append(self.spawn(Member(self, device, key).drop_in(rated=rated)))
        host = Member(self, "Hal", f"key-{rng.getrandbits(128):032x}")
        self._people.append(self.spawn(host.list_a_table()))
        await self._storm(rng.randint(80, 200), _STORM_SECONDS)
        self.weather.stormy = False
        self.note("world", "the faults stop")
        await self._expect(
            lambda: all(task.done() for task in self._people),
            _TIME_TO_FINISH,
            "someone never got a match, or never saw it end, after the faults stopped",
        )
        await self._expect(
            lambda: not any(len(node.rooms) for node in self._started if node.listening),
            _TIME_TO_EMPTY,
            "a table stayed in memory after everyone had left",
        )
        await self._end()
