"""More friends than chairs, in the same storms: the line, claims, bans and the tally."""

import asyncio

from euchre_cli.connection import Unreachable
from euchre_protocol import requests as r
from euchre_protocol.errors import Refused
from euchre_protocol.group import RESEATINGS
from tests.simulation.people import Device
from tests.simulation.thursday_referee import ThursdayLedger, ThursdayReferee
from tests.simulation.world import World

_NAMES = ("Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Bo", "Ada")
"""The last two have lost their keys."""
_LONGEST_STORM = 40


class Friend(Device):
    async def attend(self, code, *, sits):
        """Someone who is turned away keeps trying."""
        while True:
            try:
                await super().attend(code, sits=sits)
            except* (Refused, Unreachable):
                self.connection = None
            await asyncio.sleep(self._rng.uniform(1, 20))

    async def _sit_down(self):
        table = self.connection.state.table
        if table.host and self._rng.random() < 0.7:
            await self._ask(r.Configure, title="Thursday")
        if table.namesake:
            await self._ask(r.ClaimSeat, name=table.namesake)
        else:
            await self._ask(r.LineUp)

    async def _get_up(self):
        if self._rng.random() < 0.3:
            await self._ask(r.Leave, heir=self._rng.choice((None, self._rng.randrange(4))))
        return self._rng.uniform(0, 15)

    async def _keep_going(self):
        await asyncio.gather(super()._keep_going(), self._answer_claims())

    async def _answer_claims(self):
        async for state in self._on_each(_has_a_claim_to_answer, 0.5):
            answer = self._rng.choice((r.Allow, r.Allow, r.Allow, r.Deny))
            if self._world.weather.stormy:
                await self._ask(answer, claim=self._rng.choice(state.table.claims).id)

    def _whim(self):
        rng, table = self._rng, self.connection.state.table
        if rng.random() < 0.25:
            return super()._whim()
        seat, name = rng.randrange(4), rng.choice([*_NAMES, *table.watchers])
        whims = [(r.LineUp, {}), (r.SitOut, {"on": rng.random() < 0.6}), (r.GetTally, {})]
        if table.result and "void" in table.may:
            whims += [(r.Void, {"match": table.result.match, "on": rng.random() < 0.7})] * 8
        if table.outside:
            whims += [(r.Knock, {})] * 3
        if table.you is None:
            whims += [(r.ClaimSeat, {"seat": seat}), (r.ClaimSeat, {"name": name})] * 2
        if table.host:
            whims += [
                (r.Cover, {"seat": seat}),
                (r.HintsFor, {"seat": seat}),
                (r.MakeHost, {"seat": seat}),
                (r.Ban, {"name": name}),
                (r.Trust, {"name": name, "on": rng.random() < 0.7}),
                (r.LetIn, {"name": rng.choice([name, *table.knocks])}),
                (r.Unban, {"name": rng.choice([name, *table.banned])}),
                (r.Void, {"match": rng.randint(1, max(table.match_number, 1))}),
                (r.NewSeason, {}),
                (r.Configure, {"reseating": rng.choice([None, *RESEATINGS])}),
                (r.Configure, {"private": rng.random() < 0.6}),
            ]
        return rng.choice(whims)


def _has_a_claim_to_answer(state):
    return state.table.answers_claims and any(not claim.allowed for claim in state.table.claims)


class Thursday(World):
    FLAGS = " --thursday"
    LEDGER, REFEREE = ThursdayLedger, ThursdayReferee

    def __init__(self, *args):
        super().__init__(*args)
        self.restlessness = 1

    async def _gather_at_table(self, number):
        rng = self.rng
        names = [_NAMES[0], *rng.sample(_NAMES[1:], rng.randint(3, 7))]
        friends = [Friend(self, name, f"key-{rng.getrandbits(128):032x}") for name in names]
        code = await friends[0].create_table()
        self._tables[code] = friends
        self._people += [self.spawn(friend.attend(code, sits=True)) for friend in friends]

    async def _storm(self, commits):
        await super()._storm(3 * commits, _LONGEST_STORM)

    def _is_finished(self, code):
        everyone = self._tables[code]
        self._tables[code] = [one for one in everyone if self.ledger.lets_in(code, one.player)]
        finished = super()._is_finished(code)
        self._tables[code] = everyone
        return finished
