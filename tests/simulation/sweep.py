"""One request in fair weather, whose sender hangs up at its nth await, while the host looks on."""

import asyncio
import json
from contextlib import suppress
from functools import partial
from itertools import count

from msgspec import to_builtins

from euchre_cli.wire.sockets import SocketClosed
from euchre_protocol.actions import Pass
from euchre_server.people.keys import hash_of
from tests.simulation.network import dial
from tests.simulation.night_referee import BareWatch
from tests.simulation.referee import Referee
from tests.simulation.weather import OneFault
from tests.simulation.world import World, simulate

HUNG_UP = "hung up at an await"
_ONE_HAND = {"hands": 1, "passes_count": True, "stick_the_dealer": False}


def sweep(scene):
    """The outcome of each run, until the answer comes before the hang-up."""
    nth = 1
    while True:
        outcome = simulate(0, partial(OneFault, "none", 0), partial(Sweep, scene=scene, nth=nth))
        yield outcome
        if outcome.failure or outcome.tally["answered"]:
            return
        nth += outcome.tally[HUNG_UP]


class Caller:
    """A person with one socket at a time, who does only what the scene says."""

    def __init__(self, world, name):
        self._world, self.name, self._key = world, name, f"key-{name:-<32}"
        self.player, self.repeatable = hash_of(self._key), []
        self.wire = None
        self._ids = count(1)
        world.referee.secrets += [self._key, self.player]

    async def dial(self, code):
        if self.wire:
            await self.wire.close()
        self.wire = await dial(self._world, self, f"/ws/{code or ''}")

    async def visit(self, code):
        await self.dial(code)
        await self.wire.send(json.dumps(self.message("hello")))
        await self.ok("ping")

    def message(self, kind, **fields):
        if kind == "hello":
            return {"type": kind, "protocol": 1, "key": self._key, "name": self.name}
        return {"type": kind, "id": next(self._ids), **fields}

    async def ask(self, message):
        """None if the socket ends first."""
        await self.wire.send(json.dumps(message))
        with suppress(SocketClosed):
            while True:
                if (answer := json.loads(await self.wire.recv())).get("id") == message.get("id"):
                    return answer
        return None

    async def ok(self, kind, **fields):
        answer = await self.ask(self.message(kind, **fields))
        assert answer and answer["type"] == "ok", f"{self.name}'s {kind} got {answer}"
        return answer


class _LobbyWatch(BareWatch):
    def secret_due(self, frame):
        """Only those who played the first match ask for its replay."""
        if json.loads(frame).get("replay"):
            return self._world.ledger.pages[self._world.table].secrets[1]
        return None


class _SweepReferee(Referee):
    def watch(self, wire):
        at_table = wire.code in self._world.ledger.pages
        return super().watch(wire) if at_table else _LobbyWatch(self._world, wire)


class Sweep(World):
    """A scene sets the stage, and ends with `cut_short`. Ada hosts, and Bo is the usual guest."""

    REFEREE = _SweepReferee

    def __init__(self, *args, scene, nth):
        super().__init__(*args)
        self._scene, self._nth = scene, nth
        self.everyone = [Caller(self, name) for name in ("Ada", "Bo", "Cy", "Di", "Eve")]
        self.ada, self.bo, *_, self.eve = self.everyone
        self.table = self.event = None

    async def run(self):
        rooms = self.start_node(0).rooms
        await self._scene(self)
        for caller in self.everyone:
            if caller.wire:
                await caller.wire.close()
        await self._expect(
            lambda: not len(rooms),
            within=90,
            otherwise="a table or an event stayed in memory after everyone had left",
        )
        await self._end()

    async def cut_short(self, guest, kind, *, again=False, **fields):
        """`again` goes on to the next await in the same run, for a request that changes nothing."""
        code, forgetting = guest.wire.code, self.ledger.forgetting
        traces = forgetting.traces(guest.player) if kind == "forget" else None
        for nth in count(self._nth):
            await asyncio.sleep(1.25 - self.now() % 1)  # For quiet, at one point of each second.
            message = guest.message(kind, **fields)
            self.hang_ups.plan(guest.wire, message, nth)
            answer = await guest.ask(message)
            await self.ada.ok("chat", text=f"Still here, {nth}")
            if answer:
                self.require(answer["type"] != "error", f"{kind} was refused: {answer}")
                self.ledger.tally["answered"] += 1
            if answer or not again:
                break
            await (guest.dial if kind == "hello" else guest.visit)(code)
        await asyncio.sleep(1)
        # Nobody asks again, so it is all or nothing.
        if traces is not None and forgetting.traces(guest.player) != traces:
            self.referee.check_forgotten(guest)

    async def open_table(self, *sitting):
        await self.ada.visit(None)
        created = await self.ada.ok("create", title="Thursday", rules=_ONE_HAND, pace="instant")
        self.table = created["table"]
        for caller in (self.ada, *sitting):
            await caller.visit(self.table)
            await caller.ok("sit")

    async def start_match(self):
        await self.open_table(*self.everyone[1:4])
        await self.ada.ok("start")

    async def finish_match(self):
        await self.start_match()
        await self.bo.ok("chat", text="Good luck")
        await self._play_out(self.table)

    def to_act(self, code):
        page = self.ledger.pages[code]
        player = page.setup["seats"][page.match.hand.to_act].get("player")
        return next((caller for caller in self.everyone if caller.player == player), None)

    async def open_event(self, *entering, duplicate=False):
        await self.ada.visit(None)
        settings = {"rounds": 1, "hands": 1, "duplicate": duplicate, "pace": "instant"}
        rules = {"passes_count": True}
        self.event = (await self.ada.ok("create_event", rules=rules, **settings))["event"]
        for caller in (self.ada, *entering):
            await caller.visit(self.event)
            await caller.ok("enter")

    async def finish_duplicate(self):
        """Bots fill the seats of its two tables."""
        await self.finish_event(duplicate=True)

    async def finish_event(self, duplicate=False):
        four = self.everyone[:4]
        await self.open_event(*four[1:], duplicate=duplicate)
        await self.bo.ok("chat", text="Good luck")
        await self.ada.ok("start")
        await self._expect(lambda: self.ledger.pages, 5, "no round was opened")
        for code, page in self.ledger.pages.items():
            for caller in four:
                if any(who.get("player") == caller.player for who in page.setup["seats"]):
                    await caller.visit(code)
        for code in self.ledger.pages:
            await self._play_out(code)
        for caller in four:
            await caller.wire.close()
        await self.ada.visit(self.event)
        await asyncio.sleep(1)

    async def _play_out(self, code):
        """People pass, so that without bots it is over in eight moves."""
        page = self.ledger.pages[code]
        while not page.match.over:
            if caller := self.to_act(code):
                legal = page.match.hand.legal_actions()
                action = Pass() if Pass() in legal else legal[0]
                await caller.ok("act", turn=page.turn, action=to_builtins(action))
            else:
                await asyncio.sleep(0.1)
