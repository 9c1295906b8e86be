"""The flags that say which past match is meant, and the search for it."""

import asyncio
import sys
from dataclasses import dataclass
from typing import Annotated, Any, Final, NamedTuple, TypeVar

from cyclopts import Parameter, validators

from euchre_cli.commands.main import UsageError
from euchre_cli.commands.past.places import Here, OnProgress, Place, places_at, places_played
from euchre_cli.profile import Profile
from euchre_protocol.codes import parse_code, spoken_code
from euchre_protocol.errors import EuchreError
from euchre_protocol.history import PastMatch, Replay, Review
from euchre_protocol.requests import GetRecord, GetReplay, GetReview, ListMatches
from euchre_protocol.text import clean_text, excerpt

# A friend's server is often gone, and mustn't hold up the search of the others.
_PATIENCE_SECONDS: Final = 4

Flag = Annotated[bool, Parameter(negative="", show_default=False)]
About = TypeVar("About", GetRecord, GetReplay, GetReview)
Field = TypeVar("Field")


class Found(NamedTuple):
    place: Place
    match: PastMatch

    async def egn(self) -> dict[str, Any]:
        return required((await self.place.ask(self._about(GetRecord))).egn)

    async def replay(self) -> Replay:
        return required((await self.place.ask(self._about(GetReplay))).replay)

    async def review(self, progress: OnProgress) -> Review:
        return required((await self.place.ask(self._about(GetReview), progress)).review)

    def _about(self, kind: type[About]) -> About:
        return kind(id=0, table=self.match.table, match=self.match.match)


@Parameter(name="*", group="Matches")
@dataclass(frozen=True, kw_only=True)
class Where:
    server: str | None = None
    """Look on this server alone."""
    db: str | None = None
    """Look in this database alone: a path or a URL."""

    def places(self) -> list[Place]:
        if self.server and self.db:
            raise UsageError("Give --server or --db, not both.")
        profile = Profile()
        if self.server:
            return places_at(profile, self.server)
        places = places_played(profile, self.db)
        return [place for place in places if isinstance(place, Here) or not self.db]

    async def matches(self) -> list[Found]:
        """The player's finished matches in all of those places, newest first."""
        first, *others = self.places()
        lists = await asyncio.gather(_matches_on(first), *map(_matches_if_there, others))
        return sorted((found for each in lists for found in each), key=lambda f: -f.match.ended_at)


@Parameter(name="*", group="Matches")
@dataclass(frozen=True, kw_only=True)
class Which(Where):
    table: str | None = None
    """The code of its table. `euchre stats --matches` lists them."""
    match: Annotated[int | None, Parameter(validator=validators.Number(gte=1))] = None
    """Its number at that table."""

    async def find(self) -> Found:
        code = self.table and parse_code(self.table)
        if self.table is not None and not code:
            raise UsageError(f'"{excerpt(self.table)}" is not a table code, such as K7QM-4X2P.')
        if self.match and not code:
            raise UsageError("--match counts the matches of one table: give --table too.")
        for found in await self.matches():
            if code in (None, found.match.table) and self.match in (None, found.match.match):
                return found
        if not code:
            raise EuchreError('You haven\'t finished a match yet. "euchre play" starts one.')
        which = f"match {self.match}" if self.match else "a match"
        raise EuchreError(f"You haven't finished {which} at table {spoken_code(code)}.")

    def refuse_beside_a_file(self) -> None:
        if self != Which():
            raise UsageError("Give a file, or flags that name a match, but not both.")


def required(field: Field | None) -> Field:
    """A field of an answer, which a server that isn't ours might leave out."""
    if field is None:
        raise EuchreError("The server's answer lacks what was asked for.")
    return field


async def _matches_on(place: Place) -> list[Found]:
    answer = await place.ask(ListMatches(id=0))
    return [Found(place, match) for match in required(answer.matches)]


async def _matches_if_there(place: Place) -> list[Found]:
    try:
        return await asyncio.wait_for(_matches_on(place), _PATIENCE_SECONDS)
    except (EuchreError, TimeoutError) as error:
        cause = clean_text(str(error)) or f"{place.name} is slow to answer."
        print(f"{cause} Its matches are left out.", file=sys.stderr)
        return []
