"""A player's past matches: finding them, and forgetting them. Every query goes by index."""

from typing import Final, NamedTuple

import msgspec
from sqlalchemy import ColumnElement, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from euchre_server.store.log import DealtTo, MatchStatus
from euchre_server.store.schema import deals, matches, members, moves, tables
from euchre_server.store.setup import Setup

Lineup = tuple[DealtTo, ...]
"""Who was dealt each seat's cards in one hand."""

# Not None, which would say that a bot made the move.
_NOBODY: Final = ""
_ANONYMOUS: Final = DealtTo("Anonymous")
_lineup_decoder = msgspec.json.Decoder(Lineup)


class MatchRow(NamedTuple):
    code: str
    number: int
    status: MatchStatus
    ended_at: float | None


_MATCH_ROWS: Final = select(matches.c.code, matches.c.number, matches.c.status, matches.c.ended_at)


async def finished_matches(connection: AsyncConnection, player: str) -> list[MatchRow]:
    """At the player's tables, newest first. The player may not have been dealt into them all."""
    theirs = select(members.c.code).where(members.c.player == player)
    query = _MATCH_ROWS.where(matches.c.code.in_(theirs), matches.c.status == "finished")
    rows = await connection.execute(query.order_by(matches.c.ended_at.desc()))
    return [MatchRow(*row) for row in rows]


async def find_match(connection: AsyncConnection, code: str, number: int | None) -> MatchRow | None:
    """The table's match of that number, or else its current one."""
    query = _MATCH_ROWS.where(matches.c.code == code)
    if number is not None:
        query = query.where(matches.c.number == number)
    row = (await connection.execute(query.order_by(matches.c.number.desc()).limit(1))).first()
    return MatchRow(*row) if row else None


async def table_exists(connection: AsyncConnection, code: str) -> bool:
    return await connection.scalar(select(tables.c.code).where(tables.c.code == code)) is not None


async def lineups(connection: AsyncConnection, code: str, number: int) -> list[Lineup]:
    """One for each deal of the match, in order."""
    query = select(deals.c.players).where(_deals_of(code, number)).order_by(deals.c.number)
    return [_lineup_decoder.decode(text) for text in await connection.scalars(query)]


async def tables_of(connection: AsyncConnection, player: str) -> list[str]:
    return list(await connection.scalars(select(members.c.code).where(members.c.player == player)))


async def forget_at(connection: AsyncConnection, player: str, code: str, *, staying: bool) -> int:
    """Take the player out of a table's past, and count the finished matches that were theirs.

    A match that anyone else played in stays, with the player made anonymous. So does the table
    itself if it is in use: by others, for an unfinished match, or by a player who is `staying`.
    """
    locked = select(tables.c.setup).where(tables.c.code == code).with_for_update()
    if (stored := await connection.scalar(locked)) is None:
        return 0
    setup = msgspec.json.decode(stored, type=Setup)
    past = select(matches).where(matches.c.code == code, matches.c.status != "playing")
    forgotten, rewritten = 0, False
    for match in (await connection.execute(past)).all():
        dealt = await lineups(connection, code, match.number)
        people = {who.player for lineup in dealt for who in lineup if who.player}
        if player not in people:
            continue
        forgotten += match.status == "finished"
        rewritten = True
        turns = (moves.c.code == code) & moves.c.turn.between(match.first_turn, match.end_turn - 1)
        if people == {player} and match.number != setup.match:
            await _delete_match(connection, code, match.number, turns)
        else:
            await _anonymise(connection, player, code, match.number, dealt, turns)

    everyone = await connection.scalars(select(members.c.player).where(members.c.code == code))
    if set(everyone) == {player} and setup.status in ("finished", "abandoned") and not staying:
        for table in (moves, deals, matches, members, tables):
            await connection.execute(delete(table).where(table.c.code == code))
        return forgotten
    if rewritten:
        disown = update(tables).where(tables.c.code == code).values(epoch=tables.c.epoch + 1)
        await connection.execute(disown)
    if not setup.in_match and player != setup.host and setup.seat_of(player) is None:
        await connection.execute(
            delete(members).where(members.c.player == player, members.c.code == code)
        )
    return forgotten


async def _delete_match(
    connection: AsyncConnection, code: str, number: int, turns: ColumnElement[bool]
) -> None:
    await connection.execute(delete(moves).where(turns))
    await connection.execute(delete(deals).where(_deals_of(code, number)))
    await connection.execute(
        delete(matches).where(matches.c.code == code, matches.c.number == number)
    )


async def _anonymise(
    connection: AsyncConnection,
    player: str,
    code: str,
    number: int,
    dealt: list[Lineup],
    turns: ColumnElement[bool],
) -> None:
    for deal, lineup in enumerate(dealt, 1):
        without = [_ANONYMOUS if who.player == player else who for who in lineup]
        row = update(deals).where(_deals_of(code, number), deals.c.number == deal)
        await connection.execute(row.values(players=msgspec.json.encode(without).decode()))
    own = update(moves).where(turns, moves.c.player == player)
    await connection.execute(own.values(player=_NOBODY))


def _deals_of(code: str, number: int) -> ColumnElement[bool]:
    return (deals.c.code == code) & (deals.c.match == number)
