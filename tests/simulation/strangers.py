"""A standing table, and a few keys that know only its invite and send anything at any time."""

import asyncio
from contextlib import suppress
from typing import get_args

from msgspec.structs import fields

from euchre_cli.connection import Unreachable
from euchre_protocol import requests as r
from euchre_protocol.actions import Pass
from euchre_protocol.errors import Refused
from euchre_protocol.views import LEVELS
from tests.simulation.people import Device, some_rules, some_settings
from tests.simulation.thursday_referee import ThursdayLedger, ThursdayReferee
from tests.simulation.world import World

_NAMES = ("Ada", "Bo", "Cy", "Di")
_A_WEEK = 7 * 24 * 3600


class Regular(Device):
    """They play and chat, and give nothing to anyone."""

    async def _sit_down(self):
        await self._ask(r.LineUp)

    def _whim(self):
        return self._rng.choice([(r.LineUp, {}), (r.GetTally, {}), (r.Say, self._remark())])

    async def _look_back(self):
        await self._ask(r.ListMatches)


class Stranger(Device):
    async def attend(self, code, *, sits):
        while True:
            try:
                await super().attend(code, sits=sits)
            except* (Refused, Unreachable):
                self.connection = None
            await asyncio.sleep(1)

    def _whim(self):
        """Every kind of request has its turn, and whoever comes to host tries a host's."""
        rng, state = self._rng, self.connection.state
        kinds = get_args(r.TableRequest)
        listed = [kind for kind in kinds if kind.__struct_config__.tag in state.table.may]
        a_hosts = [kind for kind in kinds if kind.terms.sender == "host"]
        kind = rng.choice(rng.choice([kinds, listed, *[a_hosts] * 3 * state.table.host]))
        if kind is r.Configure:
            seized = [{name: True} for name in ("private", "locked", "listed", "rated")] + [
                {"title": None}
            ]
            return kind, rng.choice([*seized, some_settings(rng), {"rules": some_rules(rng)}])
        seat, other = rng.sample(range(len(state.table.seats)), 2)
        values = {
            "seat": seat,
            "other": other,
            "heir": seat,
            "name": rng.choice([*_NAMES, *state.table.watchers]),
            "claim": rng.choice([claim.id for claim in state.table.claims] or [0]),
            "turn": state.match.turn if state.match else 0,
            "match": 1,
            "action": Pass(),
            "level": rng.choice(LEVELS),
            "seal": "0" * 64,
            **self._remark(),
        }
        if kind is r.ClaimSeat:
            del values[rng.choice(("seat", "name"))]
        return kind, {f.name: values[f.name] for f in fields(kind) if f.name in values}


class _Belongings(ThursdayLedger):
    """Once the regulars' evening is over, each commit must leave them all that they had."""

    def __init__(self, world):
        super().__init__(world)
        self.regulars, self.welcomed = set(), set()
        """The second are strangers who were dealt in once the regulars were back."""
        self.deserted = False

    def _follow_table(self, code, page, setup, node):
        was, turn, roster = page.setup, page.turn, self.rosters.get(code)
        super()._follow_table(code, page, setup, node)
        if not self.regulars:
            return
        require, rows = self._require, self.rosters[code]["regulars"]
        for player in self.regulars:
            before = roster["regulars"][player]["all_time"]
            kept = player in rows and all(map(int.__ge__, rows[player]["all_time"], before))
            require(kept, "a regular lost their tally row")
            require(self.lets_in(code, player), "a regular lost the way in")
        for role in ("creator", "cohosts", "banned"):
            require(setup["access"].get(role) == was["access"].get(role), f"{role} changed")
        for setting in ("title", "private", "locked"):
            require(setup.get(setting) == was.get(setting), f"a stranger changed {setting}")
        require(setup["host"] in self.regulars or setup.get("acting"), "a stranger has power")
        require(not self.deserted or set(rows) == self.regulars, "a stranger became a regular")
        if was["status"] in ("playing", "paused"):
            self._check_match(page, was, turn)

    def _check_match(self, page, was, turn):
        """One that regulars began is theirs, until they deal somebody else in."""
        setup, hands = page.setup, page.hands_of(was["match"])
        first = {player for _, player in hands[0].holders}
        if not self.deserted:
            self.welcomed |= {(was["match"], player) for _, player in hands[-1].holders}
        owners = first | {player for match, player in self.welcomed if match == was["match"]}
        if not owners <= self.regulars or setup["status"] == "finished":
            return
        self.tally["commits beside a match of regulars"] += 1
        kept = setup["match"] == was["match"] and setup["status"] != "abandoned"
        for before, now in zip(was["seats"], setup["seats"], strict=True):
            kept &= before.get("player") not in owners or now.get("player") == before["player"]
        self._require(kept, "a regular lost a seat in an unfinished match")
        frozen = self.deserted and len(first) > 1
        self._require(not frozen or page.turn == turn, "a match moved without its people")


class Strangers(World):
    FLAGS = " --strangers"
    LEDGER, REFEREE = _Belongings, ThursdayReferee

    def __init__(self, *args):
        super().__init__(*args)
        self.restlessness = 3

    async def run(self):
        rng, ledger = self.rng, self.ledger
        regulars = [self._person(Regular, name) for name in _NAMES[: rng.randint(1, 4)]]
        strangers = [self._person(Stranger, rng.choice(_NAMES)) for _ in range(3)]
        self.weather.stormy = False
        self.start_node(0)
        code = await self._first_evening(regulars)
        await self._everyone_goes()
        self.calendar.ahead += rng.choice((0, _A_WEEK, _A_WEEK))
        ledger.regulars = set(ledger.rosters[code]["regulars"])
        self.weather.stormy = ledger.deserted = True
        for arriving, commits in ((strangers, 60), (regulars, 30)):
            self._people += [self.spawn(who.attend(code, sits=True)) for who in arriving]
            await self._storm(ledger.tally["commits"] + commits, self.now() + 20)
            ledger.deserted = False
        self.weather.stormy = False
        await self._everyone_goes()
        for regular in regulars:
            async with regular._connect(code) as connection:
                self.require(await connection.request(r.GetTally), "a regular has no tally")
        await self._end()

    def _person(self, kind, name):
        return kind(self, name, f"key-{self.rng.getrandbits(128):032x}")

    async def _first_evening(self, regulars):
        """One match is finished, and another may be left in the middle."""
        creator = regulars[0]
        async with creator._connect(None) as lobby:
            settings = {"title": "Thursday", "rules": {"hands": 1}, "pace": "instant", "grace": 1}
            code = (await lobby.request(r.Create, **settings)).table
        self._tables[code] = regulars
        async with creator._connect(code) as table:
            for regular in regulars:
                self._people.append(self.spawn(regular.attend(code, sits=True)))
            await self._expect(lambda: self._is_finished(code), 300, "the regulars never finished")
            for regular in regulars[1:2]:
                await table.request(r.Trust, name=regular.name)
            await table.request(r.Configure, rules={"hands": 3})
            await table.request(r.Rematch, turn=table.state.match.turn)
            if self.rng.random() < 0.3:
                with suppress(Refused):  # Somebody has just moved.
                    await table.request(r.Abandon, turn=table.state.match.turn)
        return code

    async def _everyone_goes(self):
        for task in self._people:
            task.cancel()
        await self._expect(
            lambda: not any(len(node.rooms) for node in self._started if node.listening),
            120,
            "a table stayed in memory after everyone had left",
        )
